package dev.skep.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.storage.Disk;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Kills real processes in the middle of commits and of recoveries. {@code -Dskep.kills=250} makes a long run. */
class KillTest {
    private static final int KILLS = Integer.getInteger("skep.kills", 5);
    private static final int STATEMENTS = Scenario.STATEMENTS.size();

    @TempDir
    Path folder;

    /** Runs the scenario from a statement on, and prints dots before each operation and a plus after each statement. */
    static final class Writer {
        private Writer() {}

        static void main(String[] arguments) {
            Disk announcing = new Disk() {
                @Override
                public void before(String operation) {
                    // Lingering where files and catalog disagree makes most kills fall there.
                    boolean critical = Files.exists(Path.of(arguments[0], ".skep", "journal"));
                    System.out.print(critical ? "......" : ".");
                    System.out.flush();
                    LockSupport.parkNanos(critical ? 2_000_000 : 100_000);
                }
            };
            try (Client client = new Client(Path.of(arguments[0]), announcing)) {
                client.catalog().snapshot().close();
                for (String statement : Scenario.STATEMENTS.subList(Integer.parseInt(arguments[1]), STATEMENTS)) {
                    client.run(statement);
                    System.out.print('+');
                    System.out.flush();
                }
            }
        }
    }

    private int kills;

    @Test
    void aKilledProcessLeavesTheOldStateOrTheNew() throws Exception {
        List<List<String>> states = Scenario.states(folder.resolve("reference"));
        Random random = new Random(Long.getLong("skep.seed", 1));
        int journals = 0;
        for (int pass = 0; kills < KILLS; pass++) {
            Path warehouse = folder.resolve("warehouse" + pass);
            for (int done = 0; done < STATEMENTS && kills < KILLS; ) {
                done += runAndKill(warehouse, done, random.nextInt(200));
                if (Files.exists(warehouse.resolve(".skep/journal"))) {
                    journals++;
                    runAndKill(warehouse, STATEMENTS, random.nextInt(30));
                }
                List<String> state = Scenario.state(warehouse);
                if (!state.equals(states.get(done))) {
                    assertThat(state)
                            .as("after kill %d, in statement %d", kills, done)
                            .isEqualTo(states.get(++done));
                }
            }
        }
        System.out.println(kills + " kills, " + journals + " of them with a journal to recover");
    }

    /** Returns the number of statements that were acknowledged. */
    private int runAndKill(Path warehouse, int first, int operations) throws IOException, InterruptedException {
        Process process = Client.spawn(Writer.class, warehouse, first);
        String output;
        try (InputStream in = process.getInputStream()) {
            output = new String(in.readNBytes(operations + 1), UTF_8);
            // Through the handle, which leaves the pipe open for what was printed before the end.
            process.toHandle().destroyForcibly();
            output += new String(in.readAllBytes(), UTF_8);
        }
        kills += process.waitFor() == 0 ? 0 : 1;
        assertThat(output).matches("[.+]*");
        return (int) output.chars().filter(c -> c == '+').count();
    }
}
