package dev.skep.exec;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Hands on what threads make of morsels in the order of the morsels, to one call of its consumer at a time. */
public final class Sequencer<T> {

    private final Consumer<T> consumer;
    private final Map<Integer, List<T>> waiting = new HashMap<>();
    private final Set<Integer> completed = new HashSet<>();
    private int current;

    public Sequencer(Consumer<T> consumer) {
        this.consumer = consumer;
    }

    /** All that a morsel has to hand on. Every morsel must be put, or completed. */
    public synchronized void put(int morsel, T item) {
        add(morsel, item);
        complete(morsel);
    }

    /** One of several items of a morsel. */
    public synchronized void add(int morsel, T item) {
        if (morsel == current) {
            consumer.accept(item);
        } else {
            waiting.computeIfAbsent(morsel, _ -> new ArrayList<>()).add(item);
        }
    }

    public synchronized void complete(int morsel) {
        completed.add(morsel);
        while (completed.remove(current)) {
            List<T> ready = waiting.remove(++current);
            if (ready != null) {
                ready.forEach(consumer);
            }
        }
        notifyAll();
    }

    /** Waits until all earlier morsels are complete, for a thread that has got too far ahead. */
    public synchronized void awaitTurn(int morsel, Execution execution) {
        while (current < morsel) {
            execution.pause(this);
        }
    }
}
