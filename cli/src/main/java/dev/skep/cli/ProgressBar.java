package dev.skep.cli;

import dev.skep.session.RunningStatement;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Shows how far a statement has got, once it has run for long enough to make someone wonder. */
final class ProgressBar implements Runnable {
    private static final int WIDTH = 40;
    private static final long DELAY_MILLIS = 700;
    private static final long INTERVAL_MILLIS = 100;

    private final RunningStatement execution;
    private final Output output;
    private final long start = System.nanoTime();
    private final CountDownLatch finished = new CountDownLatch(1);

    ProgressBar(RunningStatement execution, Output output) {
        this.execution = execution;
        this.output = output;
    }

    void start() {
        Thread.ofPlatform().daemon().name("skep-progress").start(this);
    }

    synchronized void stop() {
        finished.countDown();
        output.eraseStatus();
    }

    @Override
    public void run() {
        try {
            for (long wait = DELAY_MILLIS; !finished.await(wait, TimeUnit.MILLISECONDS); wait = INTERVAL_MILLIS) {
                draw();
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized void draw() {
        if (finished.getCount() > 0) {
            output.status(line(execution.progress(), Duration.ofNanos(System.nanoTime() - start)));
        }
    }

    static String line(double fraction, Duration elapsed) {
        int filled = (int) (fraction * WIDTH);
        return "[" + "=".repeat(filled) + " ".repeat(WIDTH - filled) + "] " + (int) (fraction * 100) + "%  "
                + elapsed.toSeconds() + " s";
    }
}
