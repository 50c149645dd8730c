package dev.skep.exec;

import dev.skep.plan.FileScan;
import dev.skep.plan.Plan;
import dev.skep.plan.Shared;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;

/** How much of the files in a statement's plans has been read. */
final class Progress {
    private final AtomicLong expected = new AtomicLong();
    private final AtomicLong done = new AtomicLong();
    private final Set<Integer> sharedInputs = new HashSet<>();

    synchronized void expect(Plan plan) {
        if (plan instanceof Shared shared && !sharedInputs.add(shared.id())) {
            return;
        }
        if (plan instanceof FileScan scan) {
            expected.addAndGet(scan.fileBytes());
        }
        plan.inputs().forEach(this::expect);
    }

    void advance(long bytes) {
        done.addAndGet(bytes);
    }

    double fraction() {
        return Math.min(1, done.get() / (double) Math.max(1, expected.get()));
    }
}
