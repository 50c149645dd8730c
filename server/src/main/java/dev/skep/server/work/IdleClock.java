package dev.skep.server.work;

import java.time.Duration;

/** The time since something was last used. Any thread may call it. */
public final class IdleClock {
    private volatile long lastUse = System.nanoTime();

    public void touch() {
        lastUse = System.nanoTime();
    }

    public Duration idleTime() {
        return Duration.ofNanos(System.nanoTime() - lastUse);
    }
}
