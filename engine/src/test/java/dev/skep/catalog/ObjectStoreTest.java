package dev.skep.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skep.storage.DataFile;
import dev.skep.storage.Folders;
import dev.skep.storage.InputFile;
import dev.skep.storage.Locations;
import dev.skep.storage.MemoryStore;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What statements ask of a store that moves by copying, and what they leave there. */
class ObjectStoreTest {
    private static final String ROWS = " FROM (SELECT posexplode(split(space(199999), ' ')) AS (n, s)) r";

    private final MemoryStore store = new MemoryStore();
    private Client client;

    @BeforeEach
    void useARemoteDatabase(@TempDir Path warehouse) {
        client = new Client(warehouse);
        client.run("CREATE DATABASE far LOCATION '" + store.root() + "/far'", "USE far");
    }

    @AfterEach
    void close() {
        client.close();
    }

    private List<DataFile> filesOf(String table) {
        return Folders.list(Locations.path(store.root() + "/far/" + table));
    }

    @Test
    void statisticsDescribeThePublishedCopySoCountingReadsNothing() {
        client.run("CREATE TABLE t (a INT)", "INSERT INTO t VALUES (1), (5)");
        store.resetCounts();
        assertThat(client.run("SELECT count(*), max(a) FROM t")).containsExactly("2 5");
        assertThat(store.count("read")).isZero();
    }

    @Test
    void statisticsOutlastUndoAndRenames() {
        client.run(
                "CREATE TABLE t (a INT) PARTITIONED BY (p INT)",
                "INSERT INTO t VALUES (1, 1), (5, 2)",
                "DROP TABLE t",
                "UNDO TABLE t",
                "ALTER TABLE t RENAME TO u",
                "ALTER TABLE u PARTITION (p = 2) RENAME TO PARTITION (p = 3)");
        store.resetCounts();
        assertThat(client.run("SELECT count(*), max(a) FROM u")).containsExactly("2 5");
        assertThat(store.count("read")).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"PARQUET", "ORC"})
    void aScanFetchesItsColumnsAloneWithAFewRequests(String format) {
        client.run("CREATE TABLE t STORED AS " + format
                + " AS SELECT n, rand(1) a, rand(2) b, md5(CAST(n AS STRING)) wide" + ROWS);
        long size = filesOf("t").stream().mapToLong(DataFile::size).sum();
        store.resetCounts();
        assertThat(client.run("SELECT sum(n), count(IF(a < 2, 1, NULL)) FROM t"))
                .containsExactly("19999900000 200000");
        assertThat(store.bytesSent()).isLessThan(size / 2);
        assertThat(store.count("read")).isLessThanOrEqualTo(8);
    }

    @Test
    void aScanOfTextFetchesEachByteAboutOnce() {
        client.run("CREATE TABLE t AS SELECT n, md5(CAST(n AS STRING)) wide" + ROWS);
        long size = filesOf("t").stream().mapToLong(DataFile::size).sum();
        store.resetCounts();
        assertThat(client.run("SELECT sum(n + length(wide)) FROM t")).containsExactly("20006300000");
        assertThat(store.bytesSent()).isBetween(size, size * 3 / 2);
        assertThat(store.count("read")).isLessThanOrEqualTo(24);
    }

    @Test
    void aReaderFindsTheFileThatACommitHasRetiredUnderIt() {
        client.run("CREATE TABLE t AS SELECT md5(CAST(n AS STRING))" + ROWS);
        DataFile listed = filesOf("t").getFirst();
        byte[] bytes = new byte[32];
        try (InputFile input = InputFile.open(listed)) {
            input.read(listed.size() - 33, bytes, 0, 32);
            client.run("INSERT OVERWRITE TABLE t VALUES ('new')");
            input.read(0, bytes, 0, 32);
            assertThat(bytes).asString().isEqualTo("cfcd208495d565ef66e7dff9f98764da");
            client.run("DROP TABLE t PURGE");
            assertThatThrownBy(() -> input.read(listed.size() / 2, bytes, 0, 32))
                    .hasMessageContaining("was removed or replaced");
        }
    }

    @Test
    void whatIsDroppedLeavesNoFolderThatARepairOrARenameWouldMeet() {
        client.run(
                "CREATE TABLE t (a INT) PARTITIONED BY (p INT)",
                "INSERT INTO t VALUES (1, 1), (2, 2)",
                "INSERT OVERWRITE TABLE t VALUES (3, 1)",
                "ALTER TABLE t DROP PARTITION (p = 1)",
                "MSCK REPAIR TABLE t");
        assertThat(client.run("SHOW PARTITIONS t")).containsExactly("p=2");
        client.run("DROP TABLE t", "CREATE TABLE u AS SELECT 7 a", "ALTER TABLE u RENAME TO t");
        assertThat(client.run("SELECT * FROM t")).containsExactly("7");
    }

    @Test
    void theTrashLeavesTheStoreWhenItExpires() {
        client.run("CREATE TABLE t AS SELECT 1 a", "DROP TABLE t");
        client.set("skep.trash.max.hours", "0");
        client.run("CREATE VIEW v AS SELECT 1");
        assertThat(store.paths()).containsExactly("/far/");
    }

    @Test
    void aCommitOfManyPartitionsMakesAFewRequestsForEach() {
        client.run("CREATE TABLE t (a INT) PARTITIONED BY (p INT)");
        store.resetCounts();
        client.run("INSERT INTO t SELECT n, n FROM (SELECT posexplode(split(space(99), ' ')) AS (n, s)) r");
        assertThat(store.count("stat") + store.count("list")).isLessThan(450);
    }

    @Test
    void mergeListsOnlyThePartitionsThatItsConditionAllows() {
        client.run(
                "CREATE TABLE t (a INT) PARTITIONED BY (p INT)",
                "INSERT INTO t SELECT n, n FROM (SELECT posexplode(split(space(99), ' ')) AS (n, s)) r");
        store.resetCounts();
        client.run("MERGE INTO t USING (SELECT 7 a) s ON t.p = 7 AND t.a = s.a"
                + " WHEN MATCHED THEN UPDATE SET a = -1 WHEN NOT MATCHED THEN INSERT VALUES (s.a, 7)");
        assertThat(store.count("stat") + store.count("list")).isLessThan(50);
    }

    @Test
    void aStoreThatIsDownNeverPassesForAnEmptyTable() {
        client.run("CREATE TABLE t AS SELECT 1 a");
        store.failAfter(0, true);
        assertThatThrownBy(() -> client.run("SELECT count(*) FROM t"))
                .hasMessage("cannot list " + store.root() + "/far/t: injected into list");
    }
}
