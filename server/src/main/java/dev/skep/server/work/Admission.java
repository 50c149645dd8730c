package dev.skep.server.work;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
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

    /** A statement's right to run. A query works only while its rows are fetched, so it may pause. */
    final class Place implements AutoCloseable {
        private final String user;
        private final IdleClock clock = new IdleClock();
        private volatile boolean paused;

        private Place(String user) {
            this.user = user;
        }

        /** Lends the place to others, unless it is resumed within the queue's patience. */
        void pause() {
            clock.touch();
            paused = true;
        }

        /** Never waits, even if the place has been lent: the rows that a client comes for may be ready already. */
        void resume() {
            paused = false;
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
    synchronized @Nullable Place enter(String user, BooleanSupplier abandoned, Runnable onWait)
            throws InterruptedException {
        Place place = new Place(user);
        waiting.add(place);
        try {
            for (boolean first = true; !mayStart(place); first = false) {
                if (abandoned.getAsBoolean()) {
                    return null;
                }
                if (first) {
                    onWait.run();
                }
                wait(POLL_MILLIS);
            }
            admitted.add(place);
            return place;
        } finally {
            waiting.remove(place);
            notifyAll();
        }
    }

    /** The user with the fewest statements running goes first, and among equals the one that has waited longest. */
    private boolean mayStart(Place place) {
        List<String> running = admitted.stream()
                .filter(Place::isInUse)
                .map(other -> other.user)
                .toList();
        Map<String, Long> byUser = running.stream().collect(groupingBy(identity(), counting()));
        return running.size() < places
                && waiting.stream()
                        .min(Comparator.comparingLong(other -> byUser.getOrDefault(other.user, 0L)))
                        .orElseThrow()
                        .equals(place)
                && (running.isEmpty() || spareMemory.getAsLong() >= 0);
    }

    private synchronized void leave(Place place) {
        admitted.remove(place);
        notifyAll();
    }
}
