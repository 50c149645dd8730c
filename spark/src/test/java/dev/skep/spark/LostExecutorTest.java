package dev.skep.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.sqltest.Client;
import dev.skep.sqltest.StagedCases;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A script in the last stage tells the test which executor runs it, and waits there until that executor is killed. */
class LostExecutorTest {
    /** The second process to start hands on some of its rows and stalls. All others hand on every row. */
    private static final String SCRIPT = """
            if ! mkdir "$1.first" 2>/dev/null && mkdir "$1.second" 2>/dev/null; then
              head -n 9000
              echo $PPID >"$1.new"; mv "$1.new" "$1"
              while kill -0 $PPID 2>/dev/null; do sleep 0.1; done
              exit 1
            fi
            cat
            """;

    @TempDir
    Path folder;

    private Client local;
    private Client cluster;
    private Path victim;

    @BeforeEach
    void connect() throws IOException, SQLException {
        local = StagedCases.localWarehouse(folder);
        victim = folder.resolve("victim");
        cluster = TestCluster.connect(folder.resolve("warehouse"));
        cluster.run("ADD FILE " + Files.writeString(folder.resolve("stall.sh"), SCRIPT), "SET mapreduce.job.reduces=4");
    }

    @AfterEach
    void close() throws SQLException {
        local.close();
        cluster.close();
    }

    /** Waits for the file to name a process, which must be one that this process has started. */
    static ProcessHandle processNamedIn(Path file, Future<?> statement) throws Exception {
        while (!Files.exists(file)) {
            if (statement.isDone()) {
                throw new AssertionError("the statement ended first, with " + statement.get());
            }
            Thread.sleep(20);
        }
        long pid = Long.parseLong(Files.readString(file).strip());
        return ProcessHandle.current()
                .descendants()
                .filter(process -> process.pid() == pid)
                .findFirst()
                .orElseThrow();
    }

    private List<String> runLosingAnExecutor(String sql) throws Exception {
        FutureTask<List<String>> statement = new FutureTask<>(() -> cluster.run(sql));
        Thread.ofPlatform().daemon().start(statement);
        assertThat(processNamedIn(victim, statement).destroyForcibly()).isTrue();
        return statement.get();
    }

    private String stalling(String rows) {
        return "SELECT TRANSFORM (id, s) USING 'sh stall.sh " + victim + "' AS (id INT, s STRING) FROM (" + rows
                + ") x";
    }

    @Test
    void aQueryGivesTheSameRows() throws Exception {
        String joined = "SELECT a.id, b.s FROM t a JOIN t b ON a.g = b.id";
        assertThat(runLosingAnExecutor(stalling(joined) + " ORDER BY id"))
                .isEqualTo(local.run(joined + " ORDER BY id"));
    }

    @Test
    void anInsertThatDealsRowsAtRandomWritesEachOnce() throws Exception {
        assertWritesEachRowOnce("rand()");
    }

    /** A second attempt deals these rows differently, which the driver must notice. */
    @Test
    void anInsertWhoseAttemptsDifferWritesEachRowOnce() throws Exception {
        assertWritesEachRowOnce("reflect('java.lang.System', 'nanoTime')");
    }

    private void assertWritesEachRowOnce(String key) throws Exception {
        local.run("CREATE TABLE copied (id INT, s STRING)");
        runLosingAnExecutor("INSERT INTO copied " + stalling("SELECT id, s FROM t DISTRIBUTE BY " + key));
        assertThat(local.run("SELECT * FROM copied ORDER BY id")).isEqualTo(local.run("SELECT id, s FROM t"));
        assertThat(folder.resolve("warehouse/.skep/staging")).isEmptyDirectory();
    }
}
