package dev.skep.exec.transform;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class ScriptTest {
    @Test
    @Timeout(60)
    void cancellingKillsTheScriptAndItsChildren(@TempDir Path folder) throws Exception {
        Path pid = folder.resolve("pid");
        Path script = Files.writeString(
                folder.resolve("wait.sh"), "sleep 600 &\necho $! > \"$1.new\"\nmv \"$1.new\" \"$1\"\nwait\n");
        try (Connection connection = DriverManager.getConnection("jdbc:skep:" + folder.resolve("warehouse"));
                Statement statement = connection.createStatement()) {
            Future<Boolean> query = inBackground(
                    statement, "SELECT TRANSFORM(n) USING 'sh %s %s' FROM (SELECT 1 n) t".formatted(script, pid));
            while (!Files.exists(pid)) {
                Thread.sleep(10);
            }
            ProcessHandle child = ProcessHandle.of(
                            Long.parseLong(Files.readString(pid).strip()))
                    .orElseThrow();
            statement.cancel();
            assertThatThrownBy(query::get).hasMessageContaining("cancel");
            // A process that has died but has not been reaped yet has no command.
            while (child.info().command().isPresent()) {
                Thread.sleep(10);
            }
        }
    }

    private static Future<Boolean> inBackground(Statement statement, String sql) {
        FutureTask<Boolean> task =
                new FutureTask<>(() -> statement.executeQuery(sql).next());
        Thread.ofPlatform().daemon().start(task);
        return task;
    }
}
