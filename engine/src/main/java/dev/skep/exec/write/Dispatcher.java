package dev.skep.exec.write;

import dev.skep.exec.Execution;
import dev.skep.vector.Batch;
import dev.skep.vector.MemoryBudget;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Queues rows at their outlets in the order of their morsels, and turns full queues into tasks. A thread does the tasks
 * that are ready before it reads on, which bounds the memory; one that is too far ahead does the others' tasks.
 */
final class Dispatcher implements AutoCloseable {
    /** Rows for one outlet, which own their memory. */
    record Parcel(Outlet outlet, Batch rows, long bytes) {}

    /** What has come of a morsel whose turn it is not yet. */
    private static final class Early {
        final List<Parcel> parcels = new ArrayList<>();
        boolean complete;
    }

    private final Execution execution;
    private final long budget;
    private final MemoryBudget.Reservation memory;
    private final Map<Integer, Early> early = new HashMap<>();
    private final Set<Outlet> filling = new LinkedHashSet<>();
    private final Deque<Runnable> tasks = new ArrayDeque<>();
    private int head;
    private long earlyBytes;
    private long queuedBytes;
    private int idle;

    Dispatcher(Execution execution, long budget) {
        this.execution = execution;
        this.budget = budget;
        memory = execution.memory().reserve();
    }

    /** Takes more of a morsel's rows; {@code last} ends the morsel. */
    void deliver(int morsel, List<Parcel> parcels, boolean last) {
        receive(morsel, parcels, last);
        for (Runnable task = nextTask(morsel); task != null; task = nextTask(morsel)) {
            task.run();
        }
    }

    private synchronized void receive(int morsel, List<Parcel> parcels, boolean last) {
        Early arrived = early.computeIfAbsent(morsel, _ -> new Early());
        arrived.parcels.addAll(parcels);
        arrived.complete = last;
        for (Parcel parcel : parcels) {
            earlyBytes += parcel.bytes;
        }
        for (Early due = early.remove(head); due != null; due = due.complete ? early.remove(++head) : null) {
            due.parcels.forEach(this::enqueue);
        }
        while ((queuedBytes > budget / 2 || !memory.tryResize(queuedBytes + earlyBytes)) && !filling.isEmpty()) {
            cut(fullest());
        }
        if (idle > 0) {
            notifyAll();
        }
    }

    private void enqueue(Parcel parcel) {
        Outlet outlet = parcel.outlet;
        outlet.enqueue(parcel.rows, parcel.bytes);
        filling.add(outlet);
        earlyBytes -= parcel.bytes;
        queuedBytes += parcel.bytes;
        if (outlet.queuedBytes() >= Math.min(outlet.chunkBytes(), budget / 4)) {
            cut(outlet);
        }
    }

    private Outlet fullest() {
        Outlet fullest = filling.iterator().next();
        for (Outlet outlet : filling) {
            fullest = outlet.queuedBytes() > fullest.queuedBytes() ? outlet : fullest;
        }
        return fullest;
    }

    private void cut(Outlet outlet) {
        queuedBytes -= outlet.queuedBytes();
        filling.remove(outlet);
        tasks.add(outlet.writing(outlet.takeQueue()));
    }

    private synchronized @Nullable Runnable nextTask(int morsel) {
        while (tasks.isEmpty() && morsel > head && earlyBytes > budget / 2) {
            idle++;
            try {
                execution.pause(this);
            } finally {
                idle--;
            }
        }
        return morsel == head && tasks.size() <= idle ? null : tasks.poll();
    }

    /** Does the tasks that are left when every morsel has ended. Rows that are still queued stay at their outlets. */
    void drain() {
        if (!early.isEmpty()) {
            throw new IllegalStateException("morsel " + head + " never ended");
        }
        while (!tasks.isEmpty()) {
            tasks.remove().run();
        }
    }

    @Override
    public synchronized void close() {
        memory.close();
    }
}
