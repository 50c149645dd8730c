package dev.skep.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.error.SkepException;
import dev.skep.storage.Disk;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Fails the operations of each commit in turn. {@code -Dskep.faults.stride=1} leaves none out. */
class FaultInjectionTest {
    private static final int STRIDE = Integer.getInteger("skep.faults.stride", 7);

    @TempDir
    Path folder;

    private int warehouses;

    /** Fails one operation or, like a process that has died, that one and all after it. */
    private static final class FailingDisk extends Disk {
        private final boolean dies;
        private int left;

        FailingDisk(int operation, boolean dies) {
            this.left = operation;
            this.dies = dies;
        }

        @Override
        public synchronized void before(String operation) throws IOException {
            if (--left == -1 || (left < 0 && dies)) {
                throw new IOException("injected into " + operation);
            }
        }

        synchronized boolean hasFailed() {
            return left < 0;
        }
    }

    @Test
    void aStatementThatFailsChangesNothingAndOneThatSucceedsIsComplete() {
        sweep(false);
    }

    @Test
    void aWriterThatDiesLeavesTheOldStateOrTheNewEvenIfRecoveriesDieToo() {
        sweep(true);
    }

    private void sweep(boolean dies) {
        List<List<String>> states = Scenario.states(folder.resolve("reference"));
        int failures = 0;
        for (int done = 0; done < Scenario.STATEMENTS.size(); done++) {
            String statement = Scenario.STATEMENTS.get(done);
            Path warehouse = after(done);
            for (int operation = done % STRIDE; ; operation += STRIDE) {
                FailingDisk disk = new FailingDisk(operation, dies);
                boolean succeeded = succeeds(warehouse, disk, client -> client.run(statement));
                if (dies) {
                    recoverWithDeaths(warehouse);
                }
                assertThat(Scenario.state(warehouse))
                        .as("%s, with operation %d failing", statement, operation)
                        .isEqualTo(states.get(succeeded ? done + 1 : done));
                if (!disk.hasFailed()) {
                    break;
                }
                failures++;
                warehouse = succeeded ? after(done) : warehouse;
            }
            assertThat(Client.files(warehouse.resolve(".skep/staging"))).isEmpty();
        }
        assertThat(failures).isGreaterThan(300 / STRIDE);
        System.out.println(failures + " injected failures");
    }

    private static void recoverWithDeaths(Path warehouse) {
        int operation = 0;
        while (!succeeds(
                warehouse,
                new FailingDisk(operation, true),
                client -> client.catalog().snapshot().close())) {
            operation += STRIDE;
        }
    }

    private static boolean succeeds(Path warehouse, Disk disk, Consumer<Client> work) {
        try (Client client = new Client(warehouse, disk)) {
            work.accept(client);
            return true;
        } catch (SkepException e) {
            assertThat(e).hasMessageContaining("injected");
            return false;
        }
    }

    private Path after(int statements) {
        Path warehouse = folder.resolve("warehouse" + warehouses++);
        try (Client client = new Client(warehouse)) {
            client.run(Scenario.STATEMENTS.subList(0, statements).toArray(String[]::new));
        }
        return warehouse;
    }
}
