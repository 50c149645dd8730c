package dev.skep.server.work;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class AdmissionTest {
    private final AtomicLong spareMemory = new AtomicLong(1);
    private final BlockingQueue<String> started = new LinkedBlockingQueue<>();

    private Admission admission(int places, Duration patience) {
        return new Admission(places, patience, spareMemory::get);
    }

    /** Returns once the user's statement is waiting. */
    private void queue(Admission admission, String user) throws InterruptedException {
        CountDownLatch waiting = new CountDownLatch(1);
        Thread.ofPlatform().daemon().start(() -> {
            try {
                if (admission.enter(user, () -> false, waiting::countDown) != null) {
                    started.add(user);
                }
            } catch (InterruptedException _) {
                Thread.currentThread().interrupt();
            }
        });
        waiting.await();
    }

    /** Null if the statement would have to wait. */
    private static Admission.Place placeAtOnce(Admission admission, String user) throws InterruptedException {
        return admission.enter(user, () -> true, () -> {});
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
    void aPlaceIsLentUntilItsClientComesBack() throws InterruptedException {
        Admission admission = admission(1, Duration.ZERO);
        Admission.Place lent = placeAtOnce(admission, "ann");
        lent.pause();
        Admission.Place borrowed = placeAtOnce(admission, "bob");
        lent.resume();
        borrowed.close();
        assertThat(placeAtOnce(admission, "bob")).isNull();
    }
}
