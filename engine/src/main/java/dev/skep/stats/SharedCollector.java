package dev.skep.stats;

import dev.skep.type.Type;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;

/** Gathers statistics from any threads. It keeps only as many collectors as have been busy at once. */
public final class SharedCollector {
    private final List<Type> types;
    private final Detail detail;
    private final Deque<StatisticsCollector> idle = new ArrayDeque<>();

    public SharedCollector(List<Type> types, Detail detail) {
        this.types = types;
        this.detail = detail;
    }

    /** Lends a collector that no other thread has. */
    public void lend(Consumer<StatisticsCollector> work) {
        StatisticsCollector collector = borrow();
        work.accept(collector);
        synchronized (this) {
            idle.push(collector);
        }
    }

    private synchronized StatisticsCollector borrow() {
        return idle.isEmpty() ? new StatisticsCollector(types, detail) : idle.pop();
    }

    /** The statistics of all that was added, which the collector then forgets. */
    public synchronized RowStatistics finish() {
        RowStatistics all = borrow().finish();
        while (!idle.isEmpty()) {
            all = all.merge(idle.pop().finish());
        }
        return all;
    }
}
