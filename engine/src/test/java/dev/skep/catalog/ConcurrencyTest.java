package dev.skep.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.error.SkepException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Sessions that share a warehouse. {@code -Dskep.writers=8 -Dskep.seconds=300} makes the long run. */
class ConcurrencyTest {
    private static final int WRITERS = Integer.getInteger("skep.writers", 3);
    private static final int SECONDS = Integer.getInteger("skep.seconds", 2);
    private static final int MIN_ROUNDS = 5;

    @TempDir
    Path warehouse;

    /** Appends, merges, overwrites and reads, round after round, and prints how many rounds it made. */
    static final class Writer {
        private Writer() {}

        static void main(String[] arguments) {
            System.out.println(
                    work(Path.of(arguments[0]), Integer.parseInt(arguments[1]), Integer.parseInt(arguments[2])));
        }

        static int work(Path warehouse, int writer, int seconds) {
            Instant end = Instant.now().plusSeconds(seconds);
            int round = 0;
            try (Client client = new Client(warehouse)) {
                for (; round < MIN_ROUNDS || Instant.now().isBefore(end); round++) {
                    client.run("INSERT INTO log VALUES (%d, %d, %d)".formatted(writer, round, round % 3));
                    retrying(
                            client,
                            ("MERGE INTO counters c USING (SELECT %d AS k) s ON c.k = s.k"
                                            + " WHEN MATCHED THEN UPDATE SET n = c.n + 1 WHEN NOT MATCHED THEN INSERT VALUES (s.k, 1)")
                                    .formatted(round % 2));
                    retrying(
                            client,
                            "INSERT OVERWRITE TABLE mirror VALUES ('%1$s', 1), ('%1$s', 2), ('%1$s', 3)"
                                    .formatted(writer + "/" + round));
                    assertThat(client.run("SELECT count(*), count(DISTINCT v) FROM mirror"))
                            .containsExactly("3 1");
                }
            }
            return round;
        }

        private static void retrying(Client client, String statement) {
            while (true) {
                try {
                    client.run(statement);
                    return;
                } catch (SkepException e) {
                    assertThat(e).hasMessageContaining("was changed by someone else");
                }
            }
        }
    }

    @BeforeEach
    void createTables() {
        try (Client client = new Client(warehouse)) {
            client.run(
                    "CREATE TABLE log (writer INT, round INT) PARTITIONED BY (p INT)",
                    "CREATE TABLE counters (k INT, n INT)",
                    "CREATE TABLE mirror (v STRING) PARTITIONED BY (p INT)");
        }
    }

    @Test
    void processesLoseNoAppendAndNoUpdate() throws Exception {
        List<Process> processes = new ArrayList<>();
        List<Integer> rounds = new ArrayList<>();
        try {
            for (int writer = 0; writer < WRITERS; writer++) {
                processes.add(Client.spawn(Writer.class, warehouse, writer, SECONDS));
            }
            for (Process process : processes) {
                String output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
                assertThat(output).matches("\\d+");
                rounds.add(Integer.valueOf(output));
            }
        } finally {
            processes.forEach(Process::destroyForcibly);
        }
        assertAllLanded(rounds);
    }

    @Test
    void threadsLoseNoAppendAndNoUpdate() throws Exception {
        List<Integer> rounds = new ArrayList<>();
        for (Future<Integer> result : together(writer -> () -> Writer.work(warehouse, writer, 1))) {
            rounds.add(result.get());
        }
        assertAllLanded(rounds);
    }

    @Test
    void sessionsMayCreateTheSameWarehouseAndTableAtOnce() throws Exception {
        Path fresh = warehouse.resolve("fresh");
        for (Future<Integer> result : together(writer -> () -> {
            try (Client client = new Client(fresh)) {
                client.run("CREATE TABLE IF NOT EXISTS t (a INT)", "INSERT INTO t VALUES (1)");
                return writer;
            }
        })) {
            result.get();
        }
        try (Client client = new Client(fresh)) {
            assertThat(client.run("SELECT sum(a) FROM t")).containsExactly(Integer.toString(WRITERS));
        }
    }

    private static List<Future<Integer>> together(Function<Integer, Callable<Integer>> work)
            throws InterruptedException {
        try (var pool = Executors.newFixedThreadPool(WRITERS)) {
            return pool.invokeAll(IntStream.range(0, WRITERS).boxed().map(work).toList());
        }
    }

    private void assertAllLanded(List<Integer> rounds) {
        int total = rounds.stream().mapToInt(Integer::intValue).sum();
        try (Client client = new Client(warehouse)) {
            assertThat(client.run("SELECT count(*), count(DISTINCT round) FROM log GROUP BY writer ORDER BY writer"))
                    .isEqualTo(rounds.stream().map(count -> count + " " + count).toList());
            assertThat(client.run("SELECT count(*), sum(n) FROM counters")).containsExactly("2 " + total);
        }
        System.out.println(rounds.size() + " writers made " + total + " rounds");
    }
}
