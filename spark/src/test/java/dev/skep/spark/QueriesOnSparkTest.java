package dev.skep.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.skep.session.RunningStatement;
import dev.skep.session.Session;
import dev.skep.session.StatementText;
import dev.skep.sqltest.Client;
import dev.skep.sqltest.StagedCases;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

class QueriesOnSparkTest {
    @TempDir
    static Path folder;

    @AutoClose
    private static Client local;

    @AutoClose
    private static Client cluster;

    @BeforeAll
    static void connect() throws IOException, SQLException {
        local = StagedCases.localWarehouse(folder);
        cluster = TestCluster.connect(folder.resolve("warehouse"));
    }

    @TestFactory
    Stream<DynamicTest> aQueryGivesTheLocalRowsInTheLocalOrder() {
        return StagedCases.QUERIES.stream()
                .map(query ->
                        dynamicTest(query, () -> assertThat(cluster.run(query)).isEqualTo(local.run(query))));
    }

    @Test
    void aCountThatStatisticsAnswerRunsNoStage() throws SQLException {
        assertThat(cluster.stagesOf("SELECT count(*) FROM few")).isEmpty();
        assertThat(cluster.stagesOf("SELECT sum(k) FROM few")).isNotEmpty();
        assertThat(cluster.run("SELECT count(*) FROM few")).containsExactly("100");
    }

    /** Each script waits until one of another process has started. */
    @Test
    void theBranchesOfAUnionRunTogetherInTwoOtherProcesses() throws IOException, SQLException {
        Path seen = Files.createDirectory(folder.resolve("seen"));
        Path script = Files.writeString(folder.resolve("meet.sh"), """
                touch "$1/$PPID"
                for i in $(seq 600); do [ "$(ls "$1" | wc -l)" -ge 2 ] && break; sleep 0.1; done
                cat >/dev/null
                echo $PPID
                """);
        String branch = "SELECT max(p) FROM (SELECT TRANSFORM (id) USING 'sh meet.sh %s' AS p FROM t WHERE id %s) x";
        cluster.run(
                "ADD FILE " + script,
                branch.formatted(seen, "= 0") + " UNION ALL " + branch.formatted(seen, "= 1"),
                "DELETE FILE " + script);
        try (Stream<Path> processes = Files.list(seen)) {
            assertThat(processes.map(file -> Long.valueOf(file.getFileName().toString())))
                    .hasSize(2)
                    .isSubsetOf(ProcessHandle.current()
                            .descendants()
                            .map(ProcessHandle::pid)
                            .toList());
        }
    }

    @Test
    void addedFilesAndFoldersReachTheExecutorsInEachVersion() throws IOException, SQLException {
        Path data = Files.createDirectories(folder.resolve("added/lookup")).resolve("word");
        Path script = Files.writeString(folder.resolve("added/show.sh"), "cat lookup/word; readlink lookup");
        Path names = Files.writeString(folder.resolve("added/names"), "5\n");
        try (Client client = TestCluster.connect(folder.resolve("warehouse"))) {
            for (String word : List.of("first", "another")) {
                Files.writeString(data, word + "\n");
                client.run("ADD FILES " + script + " " + data.getParent() + " " + names);
                List<String> lines = client.run("SELECT TRANSFORM (k) USING 'sh show.sh' AS w FROM few");
                assertThat(lines.getFirst()).isEqualTo(word);
                assertThat(Path.of(lines.getLast())).isNotEqualTo(data.getParent());
            }
            assertThat(client.run("SELECT k FROM few WHERE in_file(CAST(k AS STRING), 'names')"))
                    .containsExactly("5");
        }
    }

    @Test
    void aLargeResultOfOneTaskComesInPieces() throws SQLException {
        List<String> rows = cluster.run(
                "SELECT p, space(1000) FROM few LATERAL VIEW posexplode(split(space(79999), ' ')) x AS p, e WHERE k = 0");
        assertThat(rows.stream().map(row -> Integer.valueOf(row.strip())))
                .containsExactlyElementsOf(IntStream.range(0, 80_000).boxed().toList());
    }

    @Test
    void aTasksErrorIsTheStatementsAndNothingIsWritten() throws SQLException {
        cluster.run("CREATE TABLE checked (id INT CHECK (id < 59999) ENABLE) TBLPROPERTIES ('transactional'='true')");
        String insert = "INSERT INTO checked SELECT id FROM t";
        SQLException expected = catchThrowableOfType(SQLException.class, () -> local.run(insert));
        assertThatThrownBy(() -> cluster.run(insert))
                .hasMessage(expected.getMessage())
                .hasFieldOrPropertyWithValue("SQLState", expected.getSQLState());
        assertThat(local.run("SELECT * FROM checked")).isEmpty();
    }

    @Test
    void cancellingStopsTheTasksAndProgressCountsThoseThatEnded() throws Exception {
        Path started = folder.resolve("started");
        Path script = Files.writeString(folder.resolve("stall.sh"), """
                read -r first
                if [ "$first" -ge 50000 ]; then echo $$ >"$1.new"; mv "$1.new" "$1"; exec sleep 600; fi
                cat
                """);
        try (Session session = new Session(folder.resolve("warehouse"))) {
            TestCluster.SETTINGS.forEach(session::set);
            session.set("skep.stage.task.bytes", "400000");
            try (RunningStatement statement = session.prepare(
                    new StatementText("SELECT count(*) FROM (SELECT TRANSFORM (id) USING 'sh %s %s' FROM t) x"
                            .formatted(script, started)))) {
                CompletableFuture<?> running = CompletableFuture.runAsync(() -> {
                    statement.start();
                    statement.next();
                });
                ProcessHandle sleeper = LostExecutorTest.processNamedIn(started, running);
                assertThat(statement.progress()).isStrictlyBetween(0.0, 1.0);
                statement.cancel();
                assertThatThrownBy(running::join).hasMessageContaining("cancelled");
                sleeper.onExit().get(2, TimeUnit.MINUTES);
            }
        }
        assertThat(cluster.run("SELECT max(id) FROM t WHERE hot >= 0")).containsExactly("59999");
    }
}
