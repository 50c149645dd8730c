package dev.skep.exec;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Queries over enough rows for several splits, which must give the same answers however they are run. */
class LargeQueriesTest {
    private static final int ROWS = 120_000;

    @TempDir
    static Path folder;

    @BeforeAll
    static void createTable() throws IOException, SQLException {
        Random random = new Random(1);
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < ROWS; i++) {
            String group = random.nextInt(50) == 0 ? "\\N" : Integer.toString(random.nextInt(40_000));
            text.append("%d,%s,name of %d,%d.%02d\n"
                    .formatted(i, group, random.nextInt(3000), random.nextInt(900), i % 100));
        }
        Path file = Files.createDirectory(folder.resolve("rows")).resolve("data");
        Files.writeString(file, text);
        Files.setLastModifiedTime(file, FileTime.fromMillis(1_000_001));
        answer("CREATE EXTERNAL TABLE t (id INT, g BIGINT, s STRING, d DECIMAL(7,2)) ROW FORMAT DELIMITED "
                + "FIELDS TERMINATED BY ',' LOCATION '" + file.getParent() + "'");
    }

    /** The rows of the last statement. */
    private static List<String> answer(String... statements) throws SQLException {
        List<String> rows = new ArrayList<>();
        try (Connection connection = DriverManager.getConnection("jdbc:skep:" + folder.resolve("warehouse"));
                Statement statement = connection.createStatement()) {
            for (String sql : statements) {
                if (statement.execute(sql)) {
                    ResultSet result = statement.getResultSet();
                    while (result.next()) {
                        StringJoiner row = new StringJoiner("|");
                        for (int i = 1; i <= result.getMetaData().getColumnCount(); i++) {
                            row.add(result.getString(i));
                        }
                        rows.add(row.toString());
                    }
                }
            }
        }
        return rows;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SELECT g, count(*), sum(d), min(s) FROM t GROUP BY g ORDER BY g",
                "SELECT s, count(DISTINCT g), count(DISTINCT d), max(id) FROM t GROUP BY s ORDER BY s",
                "SELECT id FROM t ORDER BY s DESC, d",
                "SELECT id FROM t ORDER BY g % 3 NULLS FIRST",
                "SELECT id FROM t ORDER BY id % 2, array(g % 7, NULL) DESC, d * 100000000000000000000BD LIMIT 2000000",
                "SELECT id, s FROM t ORDER BY g DESC LIMIT 50000",
                "SELECT id FROM t ORDER BY id DIV 30 DESC, g LIMIT 70",
                "SELECT id, rank() OVER (ORDER BY d * 1e0 DESC) FROM t",
                "SELECT id, s FROM t ORDER BY d DESC LIMIT 3000, 20",
                "SELECT id FROM t WHERE d > 450 LIMIT 50000, 10",
                "SELECT count(*), sum(a.id - b.id), min(b.s) FROM t a JOIN t b ON a.g = b.g AND a.d < b.d",
                "SELECT count(a.id), count(b.id), count(*) FROM t a FULL JOIN t b ON a.id = b.g + 100000",
                "SELECT count(*), sum(id) FROM t a WHERE NOT EXISTS (SELECT 1 FROM t b WHERE b.g = a.id)",
                "SELECT id, rank() OVER (PARTITION BY s ORDER BY d) FROM t ORDER BY id",
                "SELECT min(g) FROM t WHERE id < 9 UNION ALL SELECT max(g) FROM t WHERE d < 1",
                "SELECT s, g % 3, sum(d), avg(d), count(g) FROM t GROUP BY s, g % 3 WITH ROLLUP ORDER BY 1, 2, 3",
                "SELECT b.s, sum(a.d), avg(a.id), count(*) FROM (SELECT *, CAST(d AS INT) k FROM t) a JOIN t b "
                        + "ON a.k = b.g WHERE b.id < 60000 GROUP BY b.s ORDER BY b.s",
                "SELECT id FROM t WHERE rand(7) < 0.001"
            })
    void optimizingSpillingStagingAndCachingChangeNoAnswer(String query) throws SQLException {
        List<String> expected = answer("SET skep.threads=1", "SET skep.cache.enabled=false", query);
        assertThat(expected).isNotEmpty();
        for (String setting : List.of(
                "skep.threads=5",
                "skep.optimizer.enabled=false",
                "skep.statement.memory=3000000",
                "hive.auto.convert.join=false",
                "hive.exec.parallel=true",
                "skep.stage.tasks=3")) {
            assertThat(answer(
                            "SET skep.threads=3", "SET hive.exec.compress.intermediate=true", "SET " + setting, query))
                    .as(setting)
                    .isEqualTo(expected);
        }
    }

    /** As the operand of COALESCE, the condition is tried on every pair. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "a.g BETWEEN b.id * 400 AND b.id * 400 + b.g % 900",
                "b.g BETWEEN a.id AND a.id + 700",
                "a.d * 1e0 > b.d * 1e0 + 850",
                "b.g > a.g + 38000",
                "a.s >= b.s AND concat(b.s, '5') > a.s",
                "a.d * 100000000000000000000BD < b.d * 100000000000000000000BD AND a.d >= b.d - 9",
                "a.g = b.id * 7 AND a.s <=> if(b.id % 2 = 0, NULL, a.s)",
                "a.g % 5 = b.g % 5 AND a.id % 100 = b.id",
                "a.id % 300 = b.id OR a.s = b.s AND a.d > b.d OR a.g <=> b.g"
            })
    void anIndexFindsThePairsThatTryingAllFinds(String condition) throws SQLException {
        String query =
                "SELECT count(*), count(b.id), sum(hash(a.id, b.id)) FROM (SELECT * FROM t WHERE id < 9000) a FULL JOIN (SELECT * FROM t WHERE id < 100) b ON ";
        assertThat(answer(query + condition)).isEqualTo(answer(query + "coalesce(" + condition + ", a.id < 0)"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "g IS NULL",
                "g IN (5, 39999, 40000, 40001)",
                "g >= 39990",
                "g < 7 AND d BETWEEN 1 AND 800",
                "g IN (SELECT id * 100 FROM t)",
                "id IN (SELECT g * 3 FROM t WHERE d < 9)",
                "id BETWEEN 70000 AND 70100 OR g = 3",
                "id > 30000 AND g < 300 AND s LIKE '%1'",
                "s = 'name of 7'"
            })
    void cachedColumnsPassTheRowsThatTheFileDoes(String condition) throws SQLException {
        String query = "SELECT count(*), count(g), sum(g), sum(id) FROM t WHERE " + condition;
        List<String> expected = answer("SET skep.cache.enabled=false", query);
        assertThat(answer(query, query, query)).containsOnly(expected.getFirst());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "id DIV 9",
                "g DIV 3",
                "if(id = 70000, 2900000, -g DIV 2)",
                "if(id > 9000 AND id < 14000, NULL, id % 900)"
            })
    void functionsOfDatesGiveTheSameByDayAsByRow(String days) throws SQLException {
        String query =
                "SELECT sum(hash(id, year(day), CAST(day AS STRING), date_format(day, 'EEE'), nvl(last_day(day), 'x'))) FROM (SELECT id, date_add(DATE '1990-01-01', CAST("
                        + days + " AS INT)) day FROM t) dated";
        assertThat(answer(query)).isEqualTo(answer("SET skep.batch.rows=100", query));
    }

    /** Without the optimizer, the large side stays on the right. Its keys are all alike, or there are none. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "SELECT count(*), count(a.id), sum(b.id) FROM few a FULL JOIN t b ON a.id % 2 = b.id * 0 AND a.g > b.g",
                "SELECT count(*), count(b.id), min(b.s) FROM few a LEFT JOIN t b ON a.id > b.g + 5",
                "SELECT count(*), sum(a.id) FROM few a LEFT SEMI JOIN t b ON a.id % 2 = b.id * 0 AND a.id * 9000 = b.id + a.id % 2",
                "SELECT a.id FROM few a LEFT ANTI JOIN t b ON a.id * 9000 < b.id ORDER BY a.id",
                "SELECT id, g + 39990 - g + id IN (SELECT b.g FROM t b WHERE b.id > a.id * 7000) FROM few a ORDER BY id",
                "SELECT id, (SELECT b.s FROM t b WHERE b.id >= a.id * 9000 AND b.id <= a.id * 9000) FROM few a ORDER BY id"
            })
    void aJoinThatCannotBeDealtIsDoneInSlices(String query) throws SQLException {
        String whole = "WITH few AS (SELECT * FROM t WHERE id < 20) " + query;
        assertThat(answer("SET skep.optimizer.enabled=false", "SET skep.statement.memory=1000000", whole))
                .isNotEmpty()
                .isEqualTo(answer(whole));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ORDER BY g, id",
                "PARTITION BY id DIV 25000 ORDER BY g DESC NULLS LAST",
                "PARTITION BY if(id % 3 = 0, id % 50, 20) ORDER BY s ROWS BETWEEN 3 PRECEDING AND 20000 FOLLOWING",
                "ORDER BY d ROWS BETWEEN 30000 FOLLOWING AND UNBOUNDED FOLLOWING",
                "ORDER BY d ROWS BETWEEN 9 PRECEDING AND 7 PRECEDING",
                "ORDER BY g RANGE BETWEEN 2 PRECEDING AND 1 FOLLOWING",
                "ORDER BY g DESC RANGE BETWEEN 25000 PRECEDING AND 10 PRECEDING",
                "ORDER BY id % 2 RANGE BETWEEN CURRENT ROW AND CURRENT ROW"
            })
    void aWindowPartitionThatOutgrowsMemoryIsComputedFromDisk(String window) throws SQLException {
        String order = "(" + window.replaceAll(" (ROWS|RANGE) .*", "") + ")";
        String query = """
                SELECT sum(hash(id, a, b, c, e, f, h, i, j, k, l, m, n, o, p, q)) FROM (SELECT id,
                  sum(d) OVER w a, count(*) OVER w b, min(s) OVER w c, avg(g) OVER w e, first_value(g) OVER w f,
                  first_value(if(id %% 20000 = 7, s, NULL), true) OVER w h, last_value(s) OVER w i,
                  last_value(if(id %% 20000 = 7, s, NULL), true) OVER w j, rank() OVER %2$s k, dense_rank() OVER %2$s l,
                  percent_rank() OVER %2$s + cume_dist() OVER %2$s m, ntile(7) OVER %2$s n, lag(s, 2, 'none') OVER %2$s o,
                  lead(g, 20000) OVER %2$s p, row_number() OVER %2$s q
                FROM t WHERE id < 60000 WINDOW w AS (%1$s)) windowed""".formatted(window, order);
        assertThat(answer("SET skep.statement.memory=1000000", query)).isEqualTo(answer(query));
    }

    /** A row number beside them makes the functions wait for their whole partition. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "ORDER BY d, id ROWS BETWEEN 20 PRECEDING AND CURRENT ROW",
                "PARTITION BY id DIV 25000 ORDER BY g, id ROWS BETWEEN 3 PRECEDING AND 5000 FOLLOWING",
                "PARTITION BY if(id % 3 = 0, id % 5000, -1) ORDER BY id ROWS BETWEEN 9 PRECEDING AND 7 PRECEDING",
                "ORDER BY id DESC ROWS BETWEEN 2 FOLLOWING AND 4 FOLLOWING"
            })
    void aWindowThatSeesOnlyNearRowsGivesTheSameAsTheyPass(String window) throws SQLException {
        String query = """
                SELECT sum(hash(id, a, b, c, e, f, h)), count(n) FROM (SELECT id, sum(d) OVER w a, min(s) OVER w b,
                  count(g) OVER w c, first_value(g, true) OVER w e, lag(s, 30, 'none') OVER (%2$s) f,
                  lead(g) OVER (%2$s) h, %3$s n FROM t WINDOW w AS (%1$s)) windowed""";
        String order = window.replaceAll(" ROWS .*", "");
        assertThat(answer(query.formatted(window, order, "0")))
                .isEqualTo(answer(query.formatted(window, order, "row_number() OVER (" + order + ")")));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ORDER BY id DESC LIMIT 5",
                "WHERE id % 3 = 1 ORDER BY g NULLS FIRST LIMIT 40",
                "ORDER BY id % 50000 LIMIT 4",
                "WHERE id < 0 ORDER BY id LIMIT 1"
            })
    void topRowsAreFoundByTheirKeysAndThenFetched(String clauses) throws SQLException {
        answer(
                "CREATE TABLE IF NOT EXISTS noisy STORED AS ORC AS SELECT id, g, sha2(concat(id), 256) a, sha2(s || id, 256) b, s FROM t");
        String query = "SELECT * FROM noisy " + clauses;
        assertThat(answer("SET skep.threads=3", query)).isEqualTo(answer("SET skep.optimizer.enabled=false", query));
    }

    @Test
    void pathsThatShareTheirJsonEachFindTheirOwnValue() throws SQLException {
        assertThat(answer("""
                SELECT count(*) FROM (SELECT id, s, concat('{"id": ', id, ', "in": {"s": "', s, if(g IS NULL, '"', '"}}')) j, g FROM t) a
                WHERE (get_json_object(j, '$.id') || get_json_object(j, '$.in.s')) <=> if(g IS NULL, NULL, id || s)
                """)).containsExactly(Integer.toString(ROWS));
    }

    @Test
    void stringsOfADictionaryComeBackFromDiskAsTheyWent() throws SQLException {
        answer("CREATE TABLE coded STORED AS ORC AS SELECT id, concat('kind ', id * 7 % 11) AS kind FROM t");
        String query =
                "SELECT a.kind, b.kind, count(*) FROM coded a JOIN coded b ON a.id = b.id + 1 GROUP BY a.kind, b.kind";
        assertThat(answer("SET skep.statement.memory=500000", query))
                .containsExactlyInAnyOrderElementsOf(answer(query));
    }

    @Test
    void aCachedFileThatChangesIsReadAgain() throws IOException, SQLException {
        Path file = Files.createDirectory(folder.resolve("changing")).resolve("data");
        answer("CREATE EXTERNAL TABLE changing (n INT) LOCATION '" + file.getParent() + "'");
        for (int version = 1; version <= 2; version++) {
            Files.writeString(file, version + "\n");
            Files.setLastModifiedTime(file, FileTime.fromMillis(version));
            for (int scan = 0; scan < 3; scan++) {
                assertThat(answer("SELECT n FROM changing")).containsExactly(Integer.toString(version));
            }
        }
    }
}
