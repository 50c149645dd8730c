package dev.skep.server.work;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The queue in which statements wait for a place and for memory. Those that run have equal numbers of threads, so the
 * operating system shares the cores among them evenly.
 */
final class Admission {
    /** Statements free memory, and clients stay away, without telling the queue. */
    private static final long POLL_MILLIS = 50;

    private final int places;
    private final Duration patience;
    private final LongSupplier spareMemory;
    private final List<Place> waiting = new ArrayList<>();
    private final List<Place> admitted = new ArrayList<>();

    /**
     * A statement's right to run. A query is wanted only while its rows are fetched, so it may pause. A paused query can
     * lose its place, and is then suspended until it has one again.
     */
    final class Place implements AutoCloseable {
        private final String user;
        private final Consumer<Boolean> setSuspended;
        private final IdleClock clock = new IdleClock();
        private boolean paused;
        private boolean suspended;

        private Place(String user, Consumer<Boolean> setSuspended) {
            this.user = user;
            this.setSuspended = setSuspended;
        }

        /** Offers the place to suspended queries, and after the queue's patience to new statements too. */
        void pause() {
            synchronized (Admission.this) {
                if (!paused) {
                    paused = true;
                    clock.touch();
                    Admission.this.notifyAll();
                }
            }
        }

        /** If the place was lost, waits for another, or until none is needed. Says whether the query has one. */
        boolean resume(BooleanSupplier needless) throws InterruptedException {
            synchronized (Admission.this) {
                if (suspended && admit(this, needless, () -> {})) {
                    suspend(false);
                }
                paused = suspended;
                return !suspended;
            }
        }

        private void suspend(boolean value) {
            suspended = value;
            setSuspended.accept(value);
        }

        private boolean isInUse() {
            return !paused || clock.idleTime().compareTo(patience) < 0;
        }

        @Override
        public void close() {
            leave(this);
        }
    }

    /** While the spare memory is below zero, a statement starts only if no other runs. */
    Admission(int places, Duration patience, LongSupplier spareMemory) {
        this.places = places;
        this.patience = patience;
        this.spareMemory = spareMemory;
    }

    /** Waits for a place. Null if the statement is abandoned first. */
    synchronized @Nullable Place enter(
            String user, BooleanSupplier abandoned, Runnable onWait, Consumer<Boolean> setSuspended)
            throws InterruptedException {
        Place place = new Place(user, setSuspended);
        return admit(place, abandoned, onWait) ? place : null;
    }

    private synchronized boolean admit(Place place, BooleanSupplier abandoned, Runnable onWait)
            throws InterruptedException {
        waiting.add(place);
        try {
            for (boolean first = true; !mayRun(place); first = false) {
                if (abandoned.getAsBoolean()) {
                    return false;
                }
                if (first) {
                    onWait.run();
                }
                wait(POLL_MILLIS);
            }
            if (admitted.size() == places) {
                suspendLongestPaused();
            }
            admitted.add(place);
            return true;
        } finally {
            waiting.remove(place);
            notifyAll();
        }
    }

    /**
     * Suspended queries go first, as they hold memory that only their end frees. Then the user with the fewest statements
     * running goes, and among equals the one that has waited longest.
     */
    private boolean mayRun(Place place) {
        List<String> running = admitted.stream()
                .filter(Place::isInUse)
                .map(other -> other.user)
                .toList();
        Map<String, Long> byUser = running.stream().collect(groupingBy(identity(), counting()));
        Place next = Collections.min(
                waiting,
                Comparator.comparing((Place other) -> !other.suspended)
                        .thenComparingLong(other -> byUser.getOrDefault(other.user, 0L)));
        if (!next.equals(place)) {
            return false;
        }
        // Without patience, or a client that reads two results in turn would wait for it at every change.
        return place.suspended
                ? admitted.stream().filter(other -> !other.paused).count() < places
                : running.size() < places && (running.isEmpty() || spareMemory.getAsLong() >= 0);
    }

    private void suspendLongestPaused() {
        Place longest = admitted.stream()
                .filter(other -> other.paused)
                .max(Comparator.comparing(other -> other.clock.idleTime()))
                .orElseThrow();
        admitted.remove(longest);
        longest.suspend(true);
    }

    private synchronized void leave(Place place) {
        admitted.remove(place);
        notifyAll();
    }
}
