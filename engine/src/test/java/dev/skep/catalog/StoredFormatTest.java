package dev.skep.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoredFormatTest {
    @TempDir
    Path folder;

    @Test
    void aNewerCatalogIsRefusedUntouched() throws Exception {
        try (Client client = new Client(folder)) {
            client.run("CREATE TABLE t (a INT)");
        }
        Path file = folder.resolve(".skep/catalog.db");
        try (Connection sqlite = DriverManager.getConnection("jdbc:sqlite:" + file);
                var statement = sqlite.createStatement()) {
            statement.execute("PRAGMA user_version = 999");
        }
        byte[] before = Files.readAllBytes(file);
        try (Client client = new Client(folder)) {
            assertThatThrownBy(() -> client.run("DROP TABLE t")).hasMessageContaining("format 999");
        }
        assertThat(file).hasBinaryContent(before);
    }

    @Test
    void aWarehouseCanBeMoved() throws IOException {
        try (Client client = new Client(folder.resolve("before"))) {
            client.run(
                    "CREATE DATABASE d",
                    "CREATE TABLE d.t (a INT) PARTITIONED BY (p INT)",
                    "INSERT INTO d.t VALUES (1, 2)",
                    "DROP TABLE d.t");
        }
        try (Client client = new Client(Files.move(folder.resolve("before"), folder.resolve("after ?#%")))) {
            assertThat(client.run("UNDO TABLE d.t", "SELECT * FROM d.t")).containsExactly("1 2");
            assertThat(client.run("DESCRIBE FORMATTED d.t")).contains("numRows 1");
        }
    }

    @Test
    void aStatementWithoutTablesCreatesNothing() {
        try (Client client = new Client(folder.resolve("unused"))) {
            assertThat(client.run("SELECT 1")).containsExactly("1");
        }
        assertThat(folder).isEmptyDirectory();
    }
}
