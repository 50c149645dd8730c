package dev.skep.server;

import static dev.skep.server.HiveDriver.column;
import static dev.skep.server.HiveDriver.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skep.server.HiveDriver.Transport;
import dev.skep.session.Script;
import dev.skep.session.StatementText;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.Date;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLTimeoutException;
import java.sql.Statement;
import java.sql.Timestamp;
import java.sql.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Apache's driver, in each of its transports. */
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class HiveJdbcTest {
    private static SkepServer server;

    @BeforeAll
    static void start(@TempDir Path warehouse) throws SQLException {
        server = Servers.start(warehouse);
        try (Connection connection = HiveDriver.connect(server, Transport.SASL)) {
            for (String sql : Script.split("""
                    CREATE DATABASE shop;
                    CREATE TABLE shop.items (id INT, price DECIMAL(9,2) COMMENT 'net',
                        CONSTRAINT item_key PRIMARY KEY (id) DISABLE) COMMENT 'for sale';
                    CREATE TABLE shop.sales (item INT,
                        CONSTRAINT sold FOREIGN KEY (item) REFERENCES shop.items (id) DISABLE) PARTITIONED BY (d DATE);
                    CREATE VIEW shop.cheap AS SELECT id FROM shop.items WHERE price < 1""").stream().map(StatementText::sql).toList()) {
                run(connection, sql);
            }
        }
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @ParameterizedTest
    @EnumSource
    void fetchesEveryTypeAndItsNull(Transport transport) throws SQLException {
        String values = """
                true, -1Y, 2S, 3, 4000000000L, cast(1.1 AS FLOAT), 2.5D, cast(1.5 AS DECIMAL(30,2)), 'é€',
                cast('v' AS VARCHAR(5)), cast('c' AS CHAR(3)), unhex('00FF'), DATE '2024-02-29',
                TIMESTAMP '2024-02-29 01:02:03.000000004', INTERVAL '1-2' YEAR TO MONTH, INTERVAL '3' DAY,
                cast('2024-01-01 00:00:00 UTC' AS TIMESTAMP WITH LOCAL TIME ZONE),
                array(1, NULL), map('k', 'v'), named_struct('a', 1), create_union(0, 7, 'x')""";
        try (Connection connection =
                        HiveDriver.connect(server.jdbcUrl() + transport.parameters + ";?hive.local.time.zone=UTC");
                ResultSet rows = connection
                        .createStatement()
                        .executeQuery("SELECT v.*, NULL FROM " + Servers.numbers(2) + " n LEFT JOIN (SELECT " + values
                                + ") v ON n.pos = 0 ORDER BY n.pos")) {
            assertThat(rows.next()).isTrue();
            List<Object> row = new ArrayList<>();
            List<String> types = new ArrayList<>();
            for (int i = 1; i <= 22; i++) {
                row.add(i >= 15 && i <= 17 ? rows.getString(i) : rows.getObject(i));
                types.add(rows.getMetaData().getColumnTypeName(i));
            }
            assertThat(row)
                    .containsExactly(
                            true,
                            (byte) -1,
                            (short) 2,
                            3,
                            4_000_000_000L,
                            1.1,
                            2.5,
                            new BigDecimal("1.50"),
                            "é€",
                            "v",
                            "c  ",
                            new byte[] {0, -1},
                            Date.valueOf("2024-02-29"),
                            Timestamp.valueOf("2024-02-29 01:02:03.000000004"),
                            "1-2",
                            "3 00:00:00.000000000",
                            "2024-01-01 00:00:00.0 UTC",
                            "[1,null]",
                            "{\"k\":\"v\"}",
                            "{\"a\":1}",
                            "{0:7}",
                            null);
            assertThat(String.join(",", types))
                    .isEqualTo(
                            "boolean,tinyint,smallint,int,bigint,float,double,decimal,string,varchar,char,binary,date,"
                                    + "timestamp,interval_year_month,interval_day_time,timestamp with local time zone,"
                                    + "array,map,struct,string,void");
            assertThat(List.of(
                            rows.getMetaData().getPrecision(8),
                            rows.getMetaData().getScale(8),
                            rows.getMetaData().getPrecision(10)))
                    .containsExactly(30, 2, 5);
            assertThat(rows.next()).isTrue();
            for (int i = 1; i <= 22; i++) {
                assertThat(rows.getObject(i)).as("column " + i).isNull();
            }
            assertThat(rows.next()).isFalse();
        }
    }

    @ParameterizedTest
    @EnumSource
    void listsWhatTheWarehouseHolds(Transport transport) throws SQLException {
        try (Connection connection = HiveDriver.connect(server, transport)) {
            DatabaseMetaData metadata = connection.getMetaData();
            assertThat(metadata.getDatabaseProductName()).isEqualTo("Apache Hive");
            assertThat(metadata.getDatabaseMajorVersion()).isEqualTo(4);
            assertThat(metadata.getSQLKeywords()).containsIgnoringCase("lateral");
            assertThat(column(metadata.getCatalogs(), 1)).isEmpty();
            assertThat(column(metadata.getSchemas(), 1)).contains("default", "shop");
            assertThat(column(metadata.getTableTypes(), 1)).contains("TABLE", "VIEW");
            assertThat(column(metadata.getTables(null, "shop", "%", null), 3))
                    .containsExactly("items", "sales", "cheap");
            assertThat(column(metadata.getTables(null, "sh.*", "*", new String[] {"VIRTUAL_VIEW"}), 3))
                    .containsExactly("cheap");
            assertThat(column(metadata.getColumns(null, "shop", "sales", null), 4))
                    .containsExactly("item", "d");
            assertThat(column(metadata.getColumns(null, "shop", "items", "price"), 5))
                    .containsExactly("" + Types.DECIMAL);
            assertThat(column(metadata.getPrimaryKeys(null, "shop", "items"), 4))
                    .containsExactly("id");
            assertThat(column(metadata.getCrossReference(null, "shop", "items", null, "shop", "sales"), 8))
                    .containsExactly("item");
            assertThat(column(metadata.getFunctions(null, null, "uppe_"), 3)).containsExactly("upper");
            assertThat(column(metadata.getTypeInfo(), 1)).contains("DECIMAL");
            assertThat(String.join("\n", run(connection, "SHOW CREATE TABLE shop.items")))
                    .contains("for sale");
            assertThat(run(connection, "EXPLAIN FORMATTED SELECT * FROM shop.cheap")
                            .getFirst())
                    .startsWith("{");
        }
    }

    @ParameterizedTest
    @EnumSource
    void streamsManyRowsInOrder(Transport transport) throws SQLException {
        try (Connection connection = HiveDriver.connect(server.jdbcUrl() + transport.parameters + ";fetchSize=777")) {
            assertThat(run(connection, "SELECT if(pos % 7 = 0, NULL, pos) FROM " + Servers.numbers(30_000) + " n"))
                    .isEqualTo(IntStream.range(0, 30_000)
                            .mapToObj(i -> i % 7 == 0 ? null : "" + i)
                            .toList());
        }
    }

    @ParameterizedTest
    @EnumSource
    void cancelsAndGoesOn(Transport transport) throws Exception {
        try (Connection connection = HiveDriver.connect(server, transport);
                Statement statement = connection.createStatement();
                ExecutorService thread = Executors.newSingleThreadExecutor()) {
            Future<?> running = thread.submit(() -> statement.execute(Servers.ENDLESS));
            while (statement.getClass().getMethod("getQueryId").invoke(statement) == null) {
                Thread.sleep(10);
            }
            statement.cancel();
            assertThatThrownBy(running::get).hasMessageContaining("cancelled");
            assertThat(run(connection, "SELECT 1")).containsExactly("1");
        }
    }

    @ParameterizedTest
    @EnumSource
    void refusesAWrongPassword(Transport transport) throws SQLException {
        try (Connection other = HiveDriver.connect(server, transport)) {
            for (String url : List.of(
                    HiveDriver.url(server, "skep", "guess"), HiveDriver.url(server, "root", server.password()))) {
                assertThatThrownBy(() -> HiveDriver.connect(url + transport.parameters))
                        .hasMessageContaining(transport == Transport.HTTP ? "401" : "wrong user name or password");
            }
            assertThat(run(other, "SELECT current_user()")).containsExactly("skep");
        }
    }

    @Test
    void timesOut() throws SQLException {
        try (Connection connection = HiveDriver.connect(server, Transport.SASL);
                Statement statement = connection.createStatement()) {
            statement.setQueryTimeout(1);
            assertThatThrownBy(() -> statement.execute(Servers.ENDLESS)).isInstanceOf(SQLTimeoutException.class);
        }
    }

    @Test
    void theUrlChoosesTheDatabaseSettingsAndVariables() throws SQLException {
        String url = server.jdbcUrl().replace("/default", "/shop");
        try (Connection connection = HiveDriver.connect(url + ";?hive.cbo.enable=false#n=7")) {
            assertThat(run(connection, "SELECT concat(current_database(), ${n}, '${hiveconf:hive.cbo.enable}');"))
                    .containsExactly("shop7false");
        }
        assertThatThrownBy(() -> HiveDriver.connect(url.replace("/shop", "/shoe")))
                .hasMessageContaining("'shoe' does not exist");
        assertThatThrownBy(() -> HiveDriver.connect(url + ";?skep.spill.dir=/")).hasMessageContaining("cannot change");
    }

    @Test
    void countsChangedRowsAndExplainsErrors() throws SQLException {
        try (Connection connection = HiveDriver.connect(server, Transport.SASL);
                Statement statement = connection.createStatement()) {
            assertThat(statement.execute("CREATE TEMPORARY TABLE mine (i INT)")).isFalse();
            assertThat(statement.executeUpdate("INSERT INTO mine VALUES (1), (2)"))
                    .isEqualTo(2);
            assertThatThrownBy(() -> statement.execute("SELECT j FROM mine"))
                    .isInstanceOfSatisfying(
                            SQLException.class, e -> assertThat(e.getSQLState()).isEqualTo("42S22"))
                    .hasMessageStartingWith("1:8: ");
            assertThatThrownBy(() -> statement.execute("SELECT 1; SELECT 2")).hasMessageContaining("one statement");
            assertThatThrownBy(() -> statement.execute("SELECT '${env:PATH}'")).hasMessageContaining("remote users");
            assertThatThrownBy(() ->
                            run(connection, "SELECT assert_true(pos < 40000) FROM " + Servers.numbers(50_000) + " n"))
                    .hasStackTraceContaining("the condition is false");
            assertThat(run(connection, "SELECT cast(unhex('61FF') AS STRING)")).containsExactly("a\uFFFD");
        }
    }
}
