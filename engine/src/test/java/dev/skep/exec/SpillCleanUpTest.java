package dev.skep.exec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.skep.sqltest.Client;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A spill file loses its name at once, so only the process's list of open files shows whether it still takes space. */
class SpillCleanUpTest {
    private static final Path OPEN_FILES = Path.of("/proc/self/fd");

    @TempDir
    Path warehouse;

    @TempDir
    Path spill;

    /** Each statement reads ten billion rows. */
    @ParameterizedTest
    @Timeout(120)
    @ValueSource(
            strings = {
                "CREATE TABLE t AS SELECT hash(a.pos, b.pos) h FROM n a, n b ORDER BY h",
                "CREATE TABLE t AS SELECT a.pos x, b.pos y, count(*) c FROM n a, n b GROUP BY a.pos, b.pos",
                "SELECT rank() OVER (PARTITION BY a.pos ORDER BY b.pos) FROM n a, n b"
            })
    void aCancelledStatementGivesUpItsSpillFile(String statement) throws Exception {
        assumeTrue(Files.isDirectory(OPEN_FILES));
        try (Client client = new Client(warehouse, "skep.spill.dir=" + spill)) {
            client.run(
                    "CREATE TABLE n AS SELECT posexplode(split(space(99999), ' ')) AS (pos, blank)",
                    "SET skep.statement.memory=8000000");
            FutureTask<?> running = new FutureTask<>(() -> client.run(statement));
            Thread.ofPlatform().daemon().start(running);
            while (!isSpillFileOpen() && !running.isDone()) {
                Thread.sleep(5);
            }
            client.cancel();
            assertThatThrownBy(running::get).hasMessageContaining("cancelled");
            assertThat(isSpillFileOpen()).isFalse();
            assertThat(spill).isEmptyDirectory();
        }
    }

    private boolean isSpillFileOpen() throws IOException {
        try (Stream<Path> descriptors = Files.list(OPEN_FILES)) {
            return descriptors.anyMatch(this::leadsToSpillFile);
        }
    }

    private boolean leadsToSpillFile(Path descriptor) {
        try {
            return Files.readSymbolicLink(descriptor).startsWith(spill.toRealPath());
        } catch (IOException closedMeanwhile) {
            return false;
        }
    }
}
