package dev.skep.fuzz;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;

/**
 * The decisions that make up one query. Generators give the simplest alternative the number 0, so leaving decisions out
 * or lowering them gives a smaller query that is still valid.
 */
final class Choices {
    private final IntUnaryOperator source;
    private final List<Integer> made = new ArrayList<>();

    private Choices(IntUnaryOperator source) {
        this.source = source;
    }

    static Choices random(long seed) {
        return new Choices(new SplittableRandom(seed)::nextInt);
    }

    /** Repeats earlier decisions, and takes the simplest once they run out. */
    static Choices replay(List<Integer> decisions) {
        Iterator<Integer> rest = decisions.iterator();
        return new Choices(bound -> rest.hasNext() ? rest.next() % bound : 0);
    }

    int below(int bound) {
        int choice = source.applyAsInt(bound);
        made.add(choice);
        return choice;
    }

    boolean oneIn(int times) {
        return below(times) == times - 1;
    }

    <T> T of(List<T> options) {
        return options.get(below(options.size()));
    }

    String of(String... options) {
        return options[below(options.length)];
    }

    List<Integer> made() {
        return List.copyOf(made);
    }
}
