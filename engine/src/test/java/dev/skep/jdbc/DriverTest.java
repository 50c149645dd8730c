package dev.skep.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.sql.BatchUpdateException;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.Date;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.sql.SQLSyntaxErrorException;
import java.sql.SQLTimeoutException;
import java.sql.Timestamp;
import java.sql.Types;
import java.time.LocalDate;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class DriverTest extends Connected {
    /** A trillion pairs, and no equality to join them by. */
    private static final String ENDLESS = """
            WITH n AS (SELECT posexplode(split(space(10000), ' ')) AS (i, blank))
            SELECT count(*) FROM n a, n b, n c WHERE a.i + b.i + c.i < rand()""";

    @Test
    void aQueryWithoutTablesLeavesNoFolder() throws SQLException {
        assertThat(firstRow("SELECT 1;").getInt(1)).isOne();
        assertThat(warehouse).doesNotExist();
    }

    @Test
    void valuesComeAsHivePrintsThemAndAsJavaObjects() throws SQLException {
        ResultSet row = firstRow("""
                SELECT 1e10 AS d, CAST(1.5 AS DECIMAL(4,2)) AS m, array(1, NULL) AS a, DATE '2020-02-29' AS day,
                       TIMESTAMP '2020-02-29 01:02:03.000000004' AS t, CAST(NULL AS INT) AS n, unhex('00ff') AS b""");
        assertThat(List.of(row.getString("d"), row.getString("m"), row.getString("a")))
                .containsExactly("1.0E10", "1.50", "[1,null]");
        assertThat(row.getObject("D")).isEqualTo(1e10);
        assertThat(row.getObject("m")).isEqualTo(new BigDecimal("1.50"));
        assertThat(row.getObject("day", LocalDate.class)).isEqualTo(LocalDate.of(2020, 2, 29));
        assertThat(row.getTimestamp("t").getNanos()).isEqualTo(4);
        assertThat(row.getBytes("b")).containsExactly(0, -1);
        assertThat(row.getInt("n")).isZero();
        assertThat(row.wasNull()).isTrue();
        assertThat(row.getLong("d")).isEqualTo(10_000_000_000L);
        assertThatThrownBy(() -> row.getInt("d")).isInstanceOf(SQLDataException.class);

        ResultSetMetaData columns = row.getMetaData();
        assertThat(List.of(columns.getColumnType(2), columns.getPrecision(2), columns.getScale(2)))
                .containsExactly(Types.DECIMAL, 4, 2);
    }

    @Test
    void parametersComeBackUnchanged() throws SQLException {
        statement.execute("SET hivevar:x=replaced");
        List<Object> values = List.of(
                "it's \\ ${x} ? -- ; \\u0041 \\% ’\n\0",
                Long.MIN_VALUE,
                Integer.MIN_VALUE,
                -1L,
                (short) 2,
                Double.NaN,
                0.1f,
                true,
                new BigDecimal("-1.25"),
                Date.valueOf("1999-12-31"),
                Timestamp.valueOf("1999-12-31 23:59:00.5"),
                new byte[] {0, -128});
        try (PreparedStatement query = connection.prepareStatement("SELECT ?, '?'")) {
            for (Object value : values) {
                query.setObject(1, value);
                ResultSet row = query.executeQuery();
                assertThat(row.next()).isTrue();
                assertThat(row.getObject(1)).isEqualTo(value);
            }
            query.clearParameters();
            assertThatThrownBy(query::execute).hasMessage("parameter 1 has not been set");
        }
    }

    @Test
    void writesCountTheirRowsAndABatchStopsAtAFailure() throws SQLException {
        statement.execute("CREATE TABLE t (a INT)");
        assertThat(statement.executeUpdate("INSERT INTO t VALUES (1), (2)")).isEqualTo(2);
        statement.addBatch("INSERT INTO t VALUES (3)");
        statement.addBatch("INSERT INTO missing VALUES (4)");
        statement.addBatch("INSERT INTO t VALUES (5)");
        assertThatThrownBy(statement::executeBatch)
                .isInstanceOfSatisfying(
                        BatchUpdateException.class,
                        e -> assertThat(e.getUpdateCounts()).containsExactly(1));
        statement.setMaxRows(2);
        assertThat(lines(statement.executeQuery("SELECT * FROM t ORDER BY a DESC"), "a"))
                .containsExactly("3", "2");
    }

    @Test
    void errorsHaveAKindAndAPlace() {
        assertThatThrownBy(() -> statement.execute("SELECT 1,\n  nothing"))
                .isInstanceOf(SQLSyntaxErrorException.class)
                .hasMessageStartingWith("2:3: ");
        assertThatThrownBy(() -> statement.execute("SHOW ROLES")).isInstanceOf(SQLFeatureNotSupportedException.class);
        assertThatThrownBy(() -> statement.execute("SELECT 1; SELECT 2"))
                .hasMessage("expected one statement, but found 2");
    }

    @Test
    void fieldsThatDoNotParseAreAWarning() throws SQLException {
        statement.execute("CREATE TABLE words AS SELECT 'many' AS n");
        statement.execute("CREATE EXTERNAL TABLE numbers (n INT) LOCATION '" + warehouse.resolve("words") + "'");
        assertThat(lines(statement.executeQuery("SELECT n IS NULL AS lost FROM numbers"), "lost"))
                .containsExactly("true");
        assertThat((Throwable) statement.getWarnings()).hasMessageContaining("000000_0:1");
        statement.clearWarnings();
        assertThat((Throwable) statement.getWarnings()).isNull();
    }

    @Test
    void aTimeoutEndsTheStatementAndNotTheConnection() throws SQLException {
        statement.setQueryTimeout(1);
        assertThatThrownBy(() -> firstRow(ENDLESS)).isInstanceOf(SQLTimeoutException.class);
        statement.setQueryTimeout(0);
        assertThat(firstRow("SELECT 2").getInt(1)).isEqualTo(2);
    }

    @Test
    void anotherThreadCanCancel() throws SQLException {
        ResultSet rows = statement.executeQuery(ENDLESS);
        CompletableFuture.delayedExecutor(100, TimeUnit.MILLISECONDS).execute(((SkepStatement) statement)::cancel);
        assertThatThrownBy(rows::next).hasMessage("the statement was cancelled");
    }

    @Test
    void connectionsShareTablesButNotSettingsOrTemporaryTables() throws SQLException {
        statement.execute("SET mine=1");
        statement.execute("CREATE TABLE lasting (a INT)");
        statement.execute("CREATE TEMPORARY TABLE passing (a INT)");
        try (Connection other = DriverManager.getConnection("jdbc:skep:" + warehouse)) {
            assertThat(lines(other.getMetaData().getTables(null, null, "%", null), "TABLE_NAME"))
                    .containsExactly("lasting");
            assertThat(lines(other.createStatement().executeQuery("SET mine"), "set"))
                    .containsExactly("mine is undefined");
        }
    }

    @Test
    void metaDataListsDatabasesTablesAndColumns() throws SQLException {
        statement.execute("CREATE DATABASE shop");
        connection.setSchema("shop");
        statement.execute(
                "CREATE TABLE a_b (id INT PRIMARY KEY DISABLE, price DECIMAL(9,2) COMMENT 'net') PARTITIONED BY (d DATE)");
        statement.execute("CREATE VIEW axb AS SELECT id FROM a_b");
        DatabaseMetaData metaData = connection.getMetaData();
        assertThat(lines(metaData.getSchemas(), "TABLE_SCHEM")).contains("default", "shop");
        assertThat(lines(metaData.getTables(null, "shop", "a_b", null), "TABLE_TYPE"))
                .containsExactly("TABLE", "VIEW");
        assertThat(lines(metaData.getColumns(null, "shop", "a\\_b", null), "TYPE_NAME"))
                .containsExactly("int", "decimal(9,2)", "date");
        assertThat(lines(metaData.getColumns(null, "shop", null, "pr%"), "REMARKS"))
                .containsExactly("net");
        assertThat(lines(metaData.getPrimaryKeys(null, "shop", "a_b"), "COLUMN_NAME"))
                .containsExactly("id");
        assertThat(lines(metaData.getFunctions(null, null, "uppe%"), "FUNCTION_NAME"))
                .containsExactly("upper");
        assertThat(metaData.supportsTransactions()).isFalse();
        assertThat(metaData.getIdentifierQuoteString()).isEqualTo("`");
    }

    @Test
    void closingTheConnectionClosesItsResults() throws SQLException {
        ResultSet rows = statement.executeQuery(ENDLESS);
        connection.close();
        assertThatThrownBy(rows::next).hasMessage("the result set is closed");
        assertThatThrownBy(connection::createStatement).hasMessage("the connection is closed");
    }
}
