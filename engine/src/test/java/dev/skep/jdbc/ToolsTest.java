package dev.skep.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.StringReader;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.sql.BatchUpdateException;
import java.sql.DatabaseMetaData;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What database browsers, connection pools and mappers ask of a driver. */
class ToolsTest extends Connected {
    @Test
    void everyQuestionOfTheMetaDataHasAnAnswer() throws Exception {
        DatabaseMetaData metaData = connection.getMetaData();
        for (Method method : DatabaseMetaData.class.getDeclaredMethods()) {
            Object[] blanks = Stream.of(method.getParameterTypes())
                    .map(type -> Array.get(Array.newInstance(type, 1), 0))
                    .toArray();
            Object answer = method.invoke(metaData, blanks);
            assertThat(answer).as(method.getName()).isNotNull();
            if (answer instanceof ResultSet rows) {
                while (rows.next()) {
                    assertThat(rows.getRow()).isPositive();
                }
            }
        }
        assertThat(metaData.getIndexInfo(null, null, "t", false, true).findColumn("INDEX_NAME"))
                .isEqualTo(6);
    }

    @Test
    void theFunctionsThatTheMetaDataNamesExist() throws SQLException {
        DatabaseMetaData metaData = connection.getMetaData();
        String named = String.join(
                ",",
                metaData.getNumericFunctions(),
                metaData.getStringFunctions(),
                metaData.getTimeDateFunctions(),
                metaData.getSystemFunctions());
        assertThat(lines(metaData.getFunctions(null, null, null), "FUNCTION_NAME"))
                .contains(named.split(","));
    }

    @Test
    void constraintsShowInTheMetaData() throws SQLException {
        statement.execute("CREATE TABLE shops (id INT, PRIMARY KEY (id) DISABLE)");
        statement.execute("""
                CREATE TABLE sales (shop INT NOT NULL, note STRING DEFAULT 'none',
                  CONSTRAINT sold_by FOREIGN KEY (shop) REFERENCES shops (id) DISABLE)""");
        DatabaseMetaData metaData = connection.getMetaData();
        assertThat(lines(metaData.getColumns(null, "default", "sales", null), "COLUMN_NAME IS_NULLABLE COLUMN_DEF"))
                .containsExactly("shop NO null", "note YES 'none'");
        String key = "FK_NAME FKTABLE_NAME FKCOLUMN_NAME PKTABLE_NAME PKCOLUMN_NAME KEY_SEQ";
        assertThat(lines(metaData.getImportedKeys(null, null, "sales"), key))
                .containsExactly("sold_by sales shop shops id 1")
                .isEqualTo(lines(metaData.getExportedKeys(null, "default", "SHOPS"), key));
        assertThat(lines(metaData.getCrossReference(null, null, "sales", null, null, "shops"), key))
                .isEmpty();
    }

    @Test
    void nestedValuesComeAsTextOrAsCollections() throws SQLException {
        ResultSet row = firstRow(
                "SELECT array(1, NULL), map('k', array(DATE '2020-01-02')), named_struct('a', 1Y), array('x', 'y', 'z')");
        assertThat(row.getObject(1)).isEqualTo("[1,null]");
        assertThat((Integer[]) row.getArray(1).getArray()).containsExactly(1, null);
        assertThat(row.getArray(1).getBaseType()).isEqualTo(Types.INTEGER);
        assertThat((Object) row.getObject(2, Map.class)).isEqualTo(Map.of("k", List.of(LocalDate.of(2020, 1, 2))));
        assertThat((Object) row.getObject(3, Map.class)).isEqualTo(Map.of("a", (byte) 1));
        assertThat((String[]) row.getArray(4).getArray(2, 5)).containsExactly("y", "z");
        assertThatThrownBy(() -> row.getArray(2)).hasMessage("column 2 is not an array");
    }

    @Test
    void collectionsStreamsAndInstantsAreParameters() throws SQLException {
        statement.execute(
                "CREATE TABLE t (a ARRAY<BIGINT>, b ARRAY<BIGINT>, m MAP<STRING,INT>, s STRING, z TIMESTAMP WITH LOCAL TIME ZONE)");
        Instant noon = Instant.parse("2024-06-01T12:00:00.5Z");
        try (PreparedStatement insert = connection.prepareStatement("INSERT INTO t VALUES (?, ?, ?, ?, ?)")) {
            insert.setArray(1, connection.createArrayOf("bigint", new Object[] {1, null}));
            insert.setArray(2, connection.createArrayOf("bigint", new Object[0]));
            insert.setObject(3, Map.of("it's", 2));
            insert.setCharacterStream(4, new StringReader("abcdef"), 3);
            insert.setObject(5, noon);
            insert.execute();
        }
        ResultSet row = firstRow("SELECT * FROM t");
        assertThat((Object) row.getObject("a", List.class)).isEqualTo(Arrays.asList(1L, null));
        assertThat(row.getString("b") + row.getString("m") + row.getString("s")).isEqualTo("[]{\"it's\":2}abc");
        assertThat(row.getObject("z", OffsetDateTime.class).toInstant()).isEqualTo(noon);
        assertThatThrownBy(() -> connection.createArrayOf("int); DROP", new Object[0]))
                .isInstanceOf(SQLException.class);
    }

    @Test
    void aPreparedQueryDescribesItselfWithoutRunning() throws SQLException {
        statement.execute("CREATE TABLE t (price DECIMAL(9,2))");
        PreparedStatement query =
                connection.prepareStatement("SELECT price, assert_true(false) FROM t WHERE price > ?");
        assertThat(query.getParameterMetaData().getParameterCount()).isOne();
        assertThat(query.getMetaData().getScale(1)).isEqualTo(2);
        assertThat(connection.prepareStatement("DROP TABLE t").getMetaData()).isNull();
        assertThat(warehouse.resolve("t")).exists();
    }

    @Test
    void aBatchOfRowsBecomesOneFileForEachDestination() throws SQLException {
        statement.execute("CREATE TABLE t (n INT, note STRING) PARTITIONED BY (day STRING)");
        PreparedStatement insert = connection.prepareStatement("INSERT INTO t PARTITION (day = ?) values (?, '), (?')");
        for (int n = 0; n < 100; n++) {
            insert.setString(1, n < 60 ? "a" : "b");
            insert.setInt(2, n);
            insert.addBatch();
        }
        assertThat(insert.executeBatch()).hasSize(100).containsOnly(1);
        assertThat(insert.executeBatch()).isEmpty();
        assertThat(lines(statement.executeQuery("""
                                SELECT day, sum(n) AS total, count(DISTINCT INPUT__FILE__NAME) AS files
                                FROM t GROUP BY day ORDER BY day"""), "day total files")).containsExactly("a 1770 1", "b 3180 1");
    }

    @Test
    void aBatchCountsNoRowOfAStatementThatFailed() throws SQLException {
        statement.execute("CREATE TABLE t (n INT NOT NULL)");
        for (String verb : List.of("INTO", "OVERWRITE TABLE")) {
            PreparedStatement insert = connection.prepareStatement("INSERT " + verb + " t VALUES (?)");
            for (Integer n : Arrays.asList(1, 2, null)) {
                insert.setObject(1, n);
                insert.addBatch();
            }
            assertThatThrownBy(insert::executeBatch)
                    .isInstanceOfSatisfying(
                            BatchUpdateException.class,
                            e -> assertThat(e.getUpdateCounts()).hasSize(verb.equals("INTO") ? 0 : 2));
        }
        assertThat(lines(statement.executeQuery("SELECT n FROM t"), "n")).containsExactly("2");
    }

    @Test
    void askingForAScrollingResultGivesAWarningAndAForwardOne() throws SQLException {
        assertThat(connection
                        .createStatement(ResultSet.TYPE_SCROLL_INSENSITIVE, ResultSet.CONCUR_READ_ONLY)
                        .getResultSetType())
                .isEqualTo(ResultSet.TYPE_FORWARD_ONLY);
        assertThat((Throwable) connection.getWarnings()).hasMessageContaining("forward only");
    }
}
