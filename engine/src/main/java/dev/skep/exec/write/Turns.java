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
            execution.pause(this);
        }
    }

    synchronized void pass() {
        current++;
        notifyAll();
    }
}
