package dev.skep.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skep.config.Settings;
import dev.skep.error.Warnings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** No name, value or LOCATION makes a statement remove what is not its table's. */
class DestructiveStatementsTest {
    @TempDir
    Path folder;

    private Path warehouse;
    private Path outside;
    private Client client;

    @BeforeEach
    void open() throws IOException {
        warehouse = folder.resolve("parent/warehouse");
        outside = Files.createDirectory(folder.resolve("outside"));
        Files.writeString(outside.resolve("rows"), "7\n");
        client = new Client(warehouse);
        client.run("CREATE TABLE kept (a INT)", "INSERT INTO kept VALUES (1)");
    }

    @AfterEach
    void nothingWasLost() {
        try (Client open = client) {
            assertThat(open.run("SELECT * FROM kept")).containsExactly("1");
            assertThat(outside.resolve("rows")).hasContent("7");
        }
    }

    @Test
    void anExternalTableKeepsItsFiles() {
        client.run("CREATE EXTERNAL TABLE e (a INT) LOCATION '" + outside + "'");
        assertThatThrownBy(() -> client.run("TRUNCATE TABLE e")).hasMessageContaining("external");
        client.run("DROP TABLE e");
    }

    @Test
    void aFolderThatHoldsTheWarehouseOrATableIsNotOverwritten() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), warehouse);
        for (Path target : List.of(
                folder.resolve("parent"), warehouse, warehouse.resolve("kept"), warehouse.resolve(".skep"), link)) {
            assertThatThrownBy(() -> client.run("INSERT OVERWRITE DIRECTORY '" + target + "' SELECT 1"))
                    .hasMessageContaining("refusing");
        }
    }

    @Test
    void aPartitionIsNotOverwrittenAsADirectory() {
        client.run("CREATE TABLE t (a INT) PARTITIONED BY (p INT)", "INSERT INTO t VALUES (1, 1)");
        assertThatThrownBy(() -> client.run("INSERT OVERWRITE DIRECTORY '" + warehouse.resolve("t/p=1") + "' SELECT 1"))
                .hasMessageContaining("files of the table 'default.t'");
    }

    @Test
    void theWorkingAndHomeDirectoriesAreNotOverwritten() {
        for (String property : List.of("user.dir", "user.home")) {
            // Never committed, so the test is harmless even if the refusal breaks.
            try (Transaction transaction = client.catalog().begin(Settings.DEFAULTS, new Warnings())) {
                assertThatThrownBy(() -> transaction.overwrite(Path.of(System.getProperty(property))))
                        .hasMessageContaining("refusing");
            }
        }
    }

    @Test
    void aTableOverTheWarehouseOrAnotherTableCannotEmptyIt() {
        for (Path location : List.of(warehouse, warehouse.resolve("kept"))) {
            client.run("CREATE TABLE t (a INT) LOCATION '" + location + "'");
            assertThatThrownBy(() -> client.run("TRUNCATE TABLE t")).hasMessageContaining("refusing");
            client.run("DROP TABLE t");
            assertThat(client.warnings()).singleElement().asString().contains("were kept");
        }
    }

    @Test
    void aPartitionOutsideItsTableKeepsItsFiles() {
        client.run(
                "CREATE TABLE t (a INT) PARTITIONED BY (p INT)",
                "ALTER TABLE t ADD PARTITION (p = 1) LOCATION '" + outside + "'",
                "DROP TABLE t");
        assertThat(client.warnings()).singleElement().asString().contains("were kept");
    }

    @Test
    void aPartitionDoesNotTakeItsNeighboursWithIt() {
        client.run(
                "CREATE TABLE t (a INT) PARTITIONED BY (p INT)",
                "INSERT INTO t VALUES (1, 1)",
                "ALTER TABLE t ADD PARTITION (p = 2) LOCATION '.' PARTITION (p = 3) LOCATION 'p=1'");
        assertThatThrownBy(() -> client.run("TRUNCATE TABLE t PARTITION (p = 2)"))
                .hasMessageContaining("the partition p=1");
        client.run("ALTER TABLE t DROP PARTITION (p = 2)", "ALTER TABLE t DROP PARTITION (p = 3)");
        assertThat(client.run("SELECT * FROM t")).containsExactly("1 1");
    }

    @Test
    void aLinkInATableIsRemovedAndNotFollowed() throws IOException {
        client.run("CREATE TABLE t (a INT)");
        Files.createSymbolicLink(warehouse.resolve("t/link"), outside);
        assertThat(client.run("SELECT * FROM t")).containsExactly("7");
        assertThatThrownBy(() -> client.run("DELETE FROM t WHERE a = 7")).hasMessageContaining("outside");
        client.run("DROP TABLE t PURGE");
        assertThat(warehouse.resolve("t")).doesNotExist();
    }

    @Test
    void namesAndValuesStayInsideTheirFolder() {
        client.run(
                "CREATE TABLE `/x/y` (a INT) PARTITIONED BY (p STRING)", "INSERT INTO `/x/y` VALUES (1, '../../kept')");
        assertThat(warehouse.resolve("%2Fx%2Fy/p=..%2F..%2Fkept/000000_0")).exists();
        client.run("DROP TABLE `/x/y`");
    }
}
