package dev.skep.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skep.config.Settings;
import dev.skep.error.SkepException;
import dev.skep.error.Warnings;
import dev.skep.storage.DataFile;
import dev.skep.storage.Disk;
import dev.skep.storage.InputFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TransactionTest {
    @TempDir
    Path warehouse;

    private Client client;
    private Client other;
    private Table table;

    @BeforeEach
    void createTable() {
        client = new Client(warehouse);
        other = new Client(warehouse);
        client.run("CREATE TABLE t (a INT)", "INSERT INTO t VALUES (1)");
        table = client.catalog().table(Database.DEFAULT, "t");
    }

    @AfterEach
    void close() {
        client.close();
        other.close();
    }

    private List<DataFile> listed() {
        try (Snapshot snapshot = client.catalog().snapshot()) {
            return snapshot.list(table, snapshot.partitions(table)).getFirst().files();
        }
    }

    private Transaction writing(String rows) throws IOException {
        Transaction transaction = client.catalog().begin(Settings.DEFAULTS, new Warnings());
        TableWrite write = transaction.write(table);
        write.add("", Files.writeString(write.stage(), rows), "000000_0", null);
        return transaction;
    }

    private static String read(DataFile file) {
        byte[] bytes = new byte[(int) file.size()];
        try (InputFile in = InputFile.open(file)) {
            in.read(0, bytes, 0, bytes.length);
        }
        return new String(bytes, UTF_8);
    }

    @Test
    void aReaderKeepsItsFilesWhenTheTableIsDroppedAndMadeAgain() {
        DataFile file = listed().getFirst();
        other.run("DROP TABLE t", "CREATE TABLE t (a INT)", "INSERT INTO t VALUES (2)");
        assertThat(file.path()).hasContent("2");
        assertThat(read(file)).isEqualTo("1\n");
    }

    @Test
    void aReaderFailsRatherThanReadAnotherFileOfTheSameName() {
        DataFile file = listed().getFirst();
        other.run("DROP TABLE t PURGE", "CREATE TABLE t (a INT)", "INSERT INTO t VALUES (2)");
        assertThatThrownBy(() -> read(file)).hasMessageContaining("was removed or replaced");
    }

    @Test
    void anOverwriteNeverReusesAName() {
        client.run("INSERT OVERWRITE TABLE t VALUES (2)", "INSERT OVERWRITE TABLE t VALUES (3)");
        assertThat(Client.files(table.folder())).containsExactly("000000_0_copy_2");
    }

    @Test
    void stagedFilesSurviveTheCommitsOfOthersAndGoWithTheirTransaction() throws IOException {
        try (Transaction _ = writing("2\n")) {
            other.run("INSERT INTO t VALUES (3)");
            assertThat(Client.files(warehouse.resolve(".skep/staging"))).hasSize(1);
        }
        assertThat(Client.files(warehouse.resolve(".skep/staging"))).isEmpty();
        assertThat(client.run("SELECT * FROM t")).containsExactly("1", "3");
    }

    @Test
    void aRewriteOfRowsThatHaveChangedFails() throws IOException {
        try (Transaction transaction = writing("2\n")) {
            transaction.write(table).expect("", listed());
            transaction.write(table).overwrite("");
            other.run("INSERT INTO t VALUES (3)");
            assertThatThrownBy(transaction::commit).hasMessageContaining("was changed by someone else");
        }
        assertThat(client.run("SELECT * FROM t")).containsExactly("1", "3");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "INSERT OVERWRITE TABLE p PARTITION (k = 1) SELECT max(a) + 1 FROM p WHERE k = 1",
                "INSERT OVERWRITE TABLE p PARTITION (k = 2) SELECT a FROM p WHERE k = 2 UNION ALL SELECT 9",
                "INSERT OVERWRITE TABLE p PARTITION (k = 3) SELECT a FROM p WHERE k = 3 UNION ALL SELECT 9",
                "INSERT OVERWRITE TABLE p SELECT a, k FROM p WHERE k = 3 UNION ALL SELECT 9, 3"
            })
    void anOverwriteFromItsOwnTableLosesNoAppend(String overwrite) {
        client.run(
                "CREATE TABLE p (a INT) PARTITIONED BY (k INT)",
                "INSERT INTO p VALUES (1, 1)",
                "ALTER TABLE p ADD PARTITION (k = 2)");
        assertThatThrownBy(() -> runAround(overwrite, "INSERT INTO p VALUES (5, 1), (6, 2), (7, 3)"))
                .hasMessageContaining("was changed by someone else");
        assertThat(client.run("SELECT a FROM p ORDER BY a")).containsExactly("1", "5", "6", "7");
    }

    @Test
    void anOverwriteFromItsOwnTableLetsOtherPartitionsCome() {
        client.run("CREATE TABLE p (a INT) PARTITIONED BY (k INT)", "INSERT INTO p VALUES (1, 1)");
        runAround("INSERT OVERWRITE TABLE p SELECT a + 1, 2 FROM p WHERE k = 1", "INSERT INTO p VALUES (7, 3)");
        assertThat(client.run("SELECT * FROM p")).containsExactly("1 1", "2 2", "7 3");
    }

    @Test
    void anOverwriteIfNotExistsLeavesAPartitionThatCameMeanwhile() {
        client.run("CREATE TABLE p (a INT) PARTITIONED BY (k INT)");
        runAround("INSERT OVERWRITE TABLE p PARTITION (k = 1) IF NOT EXISTS SELECT 2", "INSERT INTO p VALUES (7, 1)");
        assertThat(client.run("SELECT * FROM p")).containsExactly("7 1");
    }

    @Test
    void aMultiInsertFailsWholeIfOneOfItsNewPartitionsCameMeanwhile() {
        client.run("CREATE TABLE p (a INT) PARTITIONED BY (k INT)");
        assertThatThrownBy(() -> runAround(
                        "FROM t INSERT OVERWRITE TABLE p PARTITION (k = 1) IF NOT EXISTS SELECT a"
                                + " INSERT INTO p PARTITION (k = 2) SELECT a",
                        "INSERT INTO p VALUES (7, 1)"))
                .hasMessageContaining("Run it again");
        assertThat(client.run("SELECT * FROM p")).containsExactly("7 1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"TABLE", "MATERIALIZED VIEW"})
    void aCreateIfNotExistsYieldsToOneThatCameMeanwhile(String kind) {
        runAround("CREATE " + kind + " IF NOT EXISTS n AS SELECT a FROM t", "CREATE TABLE n AS SELECT 7 AS a");
        assertThat(client.run("SELECT * FROM n")).containsExactly("7");
    }

    @Test
    void aTableFromAQueryTakesNoFilesThatCameMeanwhile(@TempDir Path folder) {
        assertThatThrownBy(() -> runAround(
                        "CREATE TABLE n LOCATION '" + folder + "' AS SELECT a FROM t",
                        "INSERT OVERWRITE DIRECTORY '" + folder + "' SELECT 7"))
                .hasMessageContaining("Run it again");
        assertThat(client.run("SHOW TABLES")).containsExactly("t");
    }

    @Test
    void aMaterializedViewIsNotMadeOfATableThatWentMeanwhile() {
        assertThatThrownBy(() -> runAround("CREATE MATERIALIZED VIEW n AS SELECT a FROM t", "DROP TABLE t"))
                .hasMessageContaining("was altered or dropped");
        assertThat(client.run("SHOW TABLES")).isEmpty();
    }

    @Test
    void anImmutableTableTakesOnlyOneOfTwoFirstInserts() {
        client.run("CREATE TABLE n (a INT) TBLPROPERTIES ('immutable'='true')");
        assertThatThrownBy(() -> runAround("INSERT INTO n VALUES (2)", "INSERT INTO n VALUES (7)"))
                .hasMessageContaining("was changed by someone else");
        assertThat(client.run("SELECT * FROM n")).containsExactly("7");
    }

    @Test
    void aFunctionIsNotMadeInADatabaseThatWentMeanwhile() {
        try (Transaction transaction = client.catalog().begin(Settings.DEFAULTS, new Warnings())) {
            transaction.edit(editor -> editor.create(new StoredFunction("gone", "f", "F", List.of())));
            assertThatThrownBy(transaction::commit).hasMessageContaining("database 'gone' does not exist");
        }
    }

    /** Each run has one chance in four that its first reading finds no duplicate and its second does. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "(SELECT if(a = 1 OR rand() < 0.5, 1, 2) AS a FROM two) s ON t.a = s.a",
                "two s ON t.a = s.a OR rand() < 0.5"
            })
    void aRandomMergeNeverDoublesARow(String source) {
        client.run("CREATE TABLE two AS SELECT explode(array(1, 2)) AS a");
        for (int run = 0; run < 40; run++) {
            try {
                client.run("MERGE INTO t USING " + source + " WHEN MATCHED THEN UPDATE SET a = 1");
            } catch (SkepException e) {
                assertThat(e).hasMessageContaining("matches 2 rows of the source");
            }
            assertThat(client.run("SELECT * FROM t")).containsExactly("1");
        }
    }

    /** Commits another statement when the first has written its files, and has yet to take the lock. */
    private void runAround(String statement, String another) {
        AtomicBoolean due = new AtomicBoolean(true);
        Disk pausing = new Disk() {
            @Override
            public void before(String operation) {
                if (operation.equals("sync") && due.getAndSet(false)) {
                    other.run(another);
                }
            }
        };
        try (Client slow = new Client(warehouse, pausing)) {
            slow.run(statement);
        }
    }

    @Test
    void rowsWrittenForAnOlderDefinitionAreNotPublished() throws IOException {
        try (Transaction transaction = writing("2\n")) {
            other.run("ALTER TABLE t SET FILEFORMAT SEQUENCEFILE");
            assertThatThrownBy(transaction::commit).hasMessageContaining("was altered or dropped");
        }
    }

    @Test
    void aQueryMayReadATableWithPropertiesOfItsOwn() {
        assertThat(client.run("SELECT * FROM t('skip.header.line.count'='1')")).isEmpty();
    }

    @Test
    void aTemporaryTableIsPrivateAndLeavesNothingBehind() {
        other.run("CREATE TEMPORARY TABLE t (a INT)", "INSERT INTO t VALUES (9)");
        assertThat(other.run("SELECT * FROM t")).containsExactly("9");
        assertThat(client.run("SELECT * FROM t")).containsExactly("1");
        other.close();
        assertThat(Client.files(warehouse.resolve(".skep/staging"))).isEmpty();
    }

    @Test
    void theTrashKeepsOnlyTheLatestStatementWhenItIsFull() {
        client.set("skep.trash.max.bytes", "1");
        client.run("INSERT OVERWRITE TABLE t VALUES (2)", "INSERT OVERWRITE TABLE t VALUES (3)");
        assertThat(Client.files(warehouse.resolve(".skep/trash"))).hasSize(1);
        assertThat(client.run("UNDO TABLE t", "SELECT * FROM t")).containsExactly("2");
        assertThatThrownBy(() -> client.run("UNDO TABLE t")).hasMessageContaining("nothing to undo");
    }

    @Test
    void oldFilesLeaveTheTrash() {
        client.run("DROP TABLE t");
        client.set("skep.trash.max.hours", "0");
        client.run("CREATE DATABASE d");
        assertThat(Client.files(warehouse.resolve(".skep/trash"))).isEmpty();
    }

    @Test
    void purgeEmptiesTheTrashOfTheTable() {
        client.run("TRUNCATE TABLE t", "INSERT INTO t VALUES (2)", "DROP TABLE t PURGE");
        assertThat(Client.files(warehouse)).allMatch(file -> file.matches("\\.skep/(lock|catalog\\.db.*)"));
    }
}
