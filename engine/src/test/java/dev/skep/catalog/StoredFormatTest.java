package dev.skep.catalog;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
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

    /** The archive was written by the script beside it, and is never made again. */
    @Test
    void aWarehouseOfFormat1StillWorks() throws IOException {
        try (ZipInputStream archive =
                new ZipInputStream(requireNonNull(getClass().getResourceAsStream("/warehouses/format-1.zip")))) {
            for (ZipEntry entry = archive.getNextEntry(); entry != null; entry = archive.getNextEntry()) {
                Path file = folder.resolve(entry.getName());
                Files.createDirectories(file.getParent());
                Files.copy(archive, file);
            }
        }
        try (Client client = new Client(folder)) {
            assertThat(client.run("UNDO TABLE shop.dropped", "SELECT * FROM shop.dropped"))
                    .containsExactly("7");
            assertThat(client.run("SELECT * FROM shop.totals ORDER BY state")).containsExactly("A/B 1.50", "GOA 5.00");
            assertThat(client.run("SELECT tags[0], note FROM shop.orders ORDER BY id"))
                    .containsExactly("x null", "y null", "z new");
            assertThat(client.run("DESCRIBE FORMATTED shop.orders id")).contains("max 3", "distinct_count 3");
            assertThat(client.run("DESCRIBE FORMATTED shop.orders"))
                    .contains("id int the key", "Num Buckets: 2", "Constraint Name: positive");
            client.run("INSERT INTO shop.orders (id, price, state) VALUES (4, 1, 'GOA')");
            assertThat(client.run("SELECT count(*) FROM shop.orders")).containsExactly("4");
        }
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
}
