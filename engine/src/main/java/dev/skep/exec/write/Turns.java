package dev.skep.exec.write;

import dev.skep.exec.Execution;

/** Lets threads that prepared their work side by side finish it one at a time, in the order of their tickets. */
final class Turns {
    private final Execution execution;
    private int issued;
    private int current;

    Turns(Execution execution) {
        this.execution = execution;
    }

    synchronized int ticket() {
        return issued++;
    }

    synchronized void await(int ticket) {
        while (current != ticket) {
            pause(this, execution);
        }
    }

    synchronized void pass() {
        current++;
        notifyAll();
    }

    /** Waits on a monitor that the caller holds, but not for ever: the thread that would notify may have failed. */
    @SuppressWarnings("WaitNotInLoop")
    static void pause(Object monitor, Execution execution) {
        try {
            monitor.wait(20);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            execution.cancel();
        }
        execution.checkRunning();
    }
}
