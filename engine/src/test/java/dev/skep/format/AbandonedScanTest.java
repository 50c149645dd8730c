package dev.skep.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Splits that are large enough to be mapped, and that a statement leaves before their end. */
class AbandonedScanTest {
    @Test
    void aLimitOrAnErrorReleasesTheMappingOnItsOwnThread(@TempDir Path folder) throws IOException, SQLException {
        Path data = Files.createDirectory(folder.resolve("data"));
        byte[] lines = ("x".repeat(1023) + "\n").repeat(1024).getBytes(UTF_8);
        try (OutputStream out = Files.newOutputStream(data.resolve("lines"))) {
            for (int megabytes = 0; megabytes < 96; megabytes++) {
                out.write(lines);
            }
        }
        try (Connection connection = DriverManager.getConnection("jdbc:skep:" + folder.resolve("warehouse"));
                Statement statement = connection.createStatement()) {
            statement.execute("CREATE EXTERNAL TABLE lines (s STRING) LOCATION '" + data + "'");
            statement.execute("SET skep.cache.enabled=false");
            statement.execute("SET skep.threads=4");
            ResultSet rows = statement.executeQuery("SELECT count(n) FROM (SELECT length(s) n FROM lines LIMIT 3) t");
            assertThat(rows.next()).isTrue();
            assertThat(rows.getLong(1)).isEqualTo(3);
            assertThatThrownBy(() -> statement
                            .executeQuery("SELECT assert_true(length(s) < 9) FROM lines")
                            .next())
                    .hasMessageContaining("the condition is false");
        }
    }
}
