package dev.skep.exec.staged;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skep.sqltest.Client;
import dev.skep.sqltest.StagedCases;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Stages in this process, sized as on a cluster of four slots. */
class StagedQueriesTest {
    @TempDir
    static Path folder;

    @AutoClose
    private static Client local;

    @AutoClose
    private static Client staged;

    @BeforeAll
    static void connect() throws IOException, SQLException {
        local = StagedCases.localWarehouse(folder);
        staged = new Client(folder.resolve("warehouse"), StagedCases.SMALL_TASKS.toArray(String[]::new));
        staged.run("SET skep.stage.tasks=4", "SET hive.compute.query.using.stats=false");
    }

    @ParameterizedTest
    @FieldSource("dev.skep.sqltest.StagedCases#QUERIES")
    void aQueryGivesTheLocalRowsInTheLocalOrder(String query) throws SQLException {
        assertThat(staged.run(query)).isNotEmpty().isEqualTo(local.run(query));
    }

    @Test
    void aSortIsSampledAndDealtByRange() throws SQLException {
        assertThat(staged.stagesOf("SELECT id FROM t ORDER BY s"))
                .containsExactly(
                        "default.t -> sampled, 8 tasks", "stage -> by range, 4 tasks", "stage -> in order, 4 tasks");
    }

    @Test
    void aSmallSideIsBroadcastAndALargeOneIsNot() throws SQLException {
        assertThat(staged.stagesOf("SELECT id, name FROM t JOIN few ON g = k"))
                .anyMatch(stage -> stage.startsWith("default.t, stage -> in order"));
        assertThat(staged.stagesOf("SELECT a.id, b.s FROM t a JOIN t b ON a.g = b.id"))
                .anyMatch(stage -> stage.startsWith("stage, stage -> in order"));
    }

    @Test
    void aLimitRunsNoMoreTasksThanItNeeds() throws SQLException {
        assertThat(staged.stagesOf("SELECT * FROM t LIMIT 5")).allMatch(stage -> stage.endsWith(" 1 tasks"));
    }

    @Test
    void aJoinFilterPrunesPartitionsAndRowsInAnEarlierStage() throws SQLException {
        staged.run("CREATE TABLE parted PARTITIONED BY (p) STORED AS ORC AS SELECT id, s, id % 10 AS p FROM t");
        String query =
                "SELECT * FROM (SELECT p, s, count(*) FROM parted GROUP BY p, s) a JOIN few ON p = k AND k * k = 9";
        assertThat(staged.run("EXPLAIN ANALYZE " + query).stream().map(String::strip))
                .contains("Files skipped: 9", "Actual rows: " + StagedCases.ROWS / 10);
    }

    @Test
    void eachPartitionAndBucketGetsOneFile() throws SQLException {
        staged.run(
                "CREATE TABLE dealt (id INT, d DECIMAL(7,2)) PARTITIONED BY (p INT) CLUSTERED BY (id) SORTED BY (d) INTO 4 BUCKETS",
                "INSERT INTO dealt SELECT id, d, id % 3 FROM t WHERE id < 9000");
        assertThat(local.run("SELECT count(DISTINCT input__file__name), count(*) FROM dealt"))
                .containsExactly("12\t9000");
        String bucket = "SELECT d FROM dealt TABLESAMPLE (BUCKET 2 OUT OF 4) WHERE p = 1";
        assertThat(local.run(bucket)).isNotEmpty().isEqualTo(local.run(bucket + " ORDER BY d"));
    }

    @Test
    void eachTaskOfALargeWriteHasItsOwnFileAndTheyKeepTheOrder() throws SQLException {
        staged.run(
                "CREATE TABLE sorted STORED AS PARQUET AS SELECT id, s FROM t ORDER BY s, id",
                "INSERT OVERWRITE DIRECTORY '" + folder.resolve("out") + "' SELECT id FROM t");
        assertThat(local.run("SELECT * FROM sorted")).isEqualTo(local.run("SELECT id, s FROM t ORDER BY s, id"));
        assertThat(local.run("SELECT DISTINCT regexp_extract(input__file__name, '[^/]*$', 0) FROM sorted"))
                .containsExactly("000000_0", "000001_0", "000002_0", "000003_0");
        assertThat(folder.resolve("out/000007_0")).isRegularFile();
    }

    @Test
    void aReducingScriptGetsAllRowsOfItsKeysTogether() throws SQLException {
        String query =
                "SELECT count(*) FROM (SELECT TRANSFORM (s) USING 'uniq' AS s FROM (SELECT s FROM t CLUSTER BY s) a) b";
        assertThat(staged.run(query)).isEqualTo(local.run("SELECT count(DISTINCT s) FROM t"));
        assertThat(staged.stagesOf(query)).contains("stage -> in order, 4 tasks");
    }

    @Test
    void theWarningsOfTasksAreSummed() throws SQLException {
        local.run("CREATE EXTERNAL TABLE misread (id INT, g INT, s INT, d STRING, hot INT) ROW FORMAT DELIMITED "
                + "FIELDS TERMINATED BY ',' LOCATION '" + folder.resolve("rows") + "'");
        local.run("SELECT max(s) FROM misread");
        staged.run("SELECT max(s) FROM misread");
        assertThat(staged.warnings())
                .isEqualTo(local.warnings())
                .singleElement()
                .asString()
                .startsWith("60000 fields");
    }

    @Test
    void analyzeGathersTheLocalStatistics() throws SQLException {
        staged.run("ANALYZE TABLE t COMPUTE STATISTICS FOR COLUMNS");
        List<String> gathered = local.run("DESCRIBE FORMATTED t g").stream()
                .filter(line -> line.matches("(min|max|num_nulls|distinct_count)\\s.*"))
                .toList();
        local.run("ANALYZE TABLE t COMPUTE STATISTICS FOR COLUMNS");
        assertThat(local.run("DESCRIBE FORMATTED t g")).containsAll(gathered);
        assertThat(gathered).hasSize(4);
    }

    @Test
    void mrAndTezLeaveTheEngineAsItIs() throws SQLException {
        try (Client client = new Client(folder.resolve("warehouse"), "hive.execution.engine=spark")) {
            assertThat(client.run("SET hive.execution.engine=mr", "SET hive.execution.engine"))
                    .containsExactly("hive.execution.engine=spark");
            assertThat(client.run("SELECT max(k) + min(name) FROM few")).hasSize(1);
            assertThat(client.warnings()).anyMatch(warning -> warning.contains("spark.master is not set"));
            assertThatThrownBy(() -> client.run("SET hive.execution.engine=flink"))
                    .hasMessageContaining("'flink'");
        }
    }
}
