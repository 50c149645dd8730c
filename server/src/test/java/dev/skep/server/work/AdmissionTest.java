package dev.skep.server.work;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class AdmissionTest {
    private final AtomicLong spareMemory = new AtomicLong(1);
    private final BlockingQueue<String> started = new LinkedBlockingQueue<>();
    private final Set<String> suspended = ConcurrentHashMap.newKeySet();

    private Admission admission(int places, Duration patience) {
        return new Admission(places, patience, spareMemory::get);
    }

    /** Returns once the user's statement is waiting. */
    private void queue(Admission admission, String user) throws InterruptedException {
        CountDownLatch waiting = new CountDownLatch(1);
        Thread.ofPlatform().daemon().start(() -> {
            try {
                if (admission.enter(user, () -> false, waiting::countDown, _ -> {}) != null) {
                    started.add(user);
                }
            } catch (InterruptedException _) {
                Thread.currentThread().interrupt();
            }
        });
        waiting.await();
    }

    /** Null if the statement would have to wait. */
    private Admission.Place placeAtOnce(Admission admission, String user) throws InterruptedException {
        return admission.enter(user, () -> true, () -> {}, isSuspended -> {
            if (isSuspended) {
                suspended.add(user);
            } else {
                suspended.remove(user);
            }
        });
    }

    @Test
    void theUserWithTheFewestRunningGoesFirst() throws InterruptedException {
        Admission admission = admission(2, Duration.ZERO);
        Admission.Place first = placeAtOnce(admission, "ann");
        Admission.Place second = placeAtOnce(admission, "ann");
        queue(admission, "ann");
        queue(admission, "bob");
        first.close();
        assertThat(started.take()).isEqualTo("bob");
        second.close();
        assertThat(started.take()).isEqualTo("ann");
    }

    @Test
    void whileMemoryIsShortOneRunsAtATime() throws InterruptedException {
        Admission admission = admission(8, Duration.ZERO);
        spareMemory.set(-1);
        assertThat(placeAtOnce(admission, "ann")).isNotNull();
        assertThat(placeAtOnce(admission, "bob")).isNull();
        queue(admission, "bob");
        spareMemory.set(1);
        assertThat(started.take()).isEqualTo("bob");
    }

    @Test
    void aQueryKeepsItsPlaceBetweenTwoFetches() throws InterruptedException {
        Admission admission = admission(1, Duration.ofDays(1));
        placeAtOnce(admission, "ann").pause();
        assertThat(placeAtOnce(admission, "bob")).isNull();
    }

    @Test
    void aQueryThatLosesItsPlaceIsSuspendedUntilItHasAnother() throws InterruptedException {
        Admission admission = admission(1, Duration.ZERO);
        Admission.Place ann = placeAtOnce(admission, "ann");
        ann.pause();
        Admission.Place bob = placeAtOnce(admission, "bob");
        assertThat(ann.resume(() -> true)).isFalse();
        assertThat(suspended).containsExactly("ann");
        bob.close();
        assertThat(ann.resume(() -> true)).isTrue();
        assertThat(suspended).isEmpty();
        assertThat(placeAtOnce(admission, "bob")).isNull();
    }

    @Test
    void aSuspendedQueryGoesBeforeNewStatementsAndWhileMemoryIsShort() throws InterruptedException {
        Admission admission = admission(2, Duration.ZERO);
        Admission.Place ann = placeAtOnce(admission, "ann");
        assertThat(placeAtOnce(admission, "bob")).isNotNull();
        ann.pause();
        Admission.Place cat = placeAtOnce(admission, "cat");
        spareMemory.set(-1);
        queue(admission, "dan");
        cat.close();
        assertThat(ann.resume(() -> true)).isTrue();
        assertThat(started).isEmpty();
    }

    @Test
    void neverMoreRunThanThereArePlaces() throws InterruptedException {
        Admission admission = admission(3, Duration.ZERO);
        Random random = new Random(1);
        Map<String, Admission.Place> open = new HashMap<>();
        for (int step = 0; step < 5000; step++) {
            String user = "user" + random.nextInt(8);
            Admission.Place place = open.get(user);
            if (place == null) {
                Optional.ofNullable(placeAtOnce(admission, user)).ifPresent(given -> open.put(user, given));
            } else if (random.nextInt(5) == 0) {
                open.remove(user).close();
                suspended.remove(user);
            } else if (random.nextBoolean()) {
                place.pause();
            } else {
                assertThat(place.resume(() -> true)).isEqualTo(!suspended.contains(user));
            }
            assertThat(open.size() - suspended.size()).isLessThanOrEqualTo(3);
        }
    }
}
