package dev.skep.exec.window;

import dev.skep.function.Accumulator;
import dev.skep.vector.FlatVector;

/** Collects single rows for the groups of an accumulator, and adds them as vectors. */
final class Feed {
    private final FlatVector[] arguments;
    private final int[] groups;
    private final int[] rows;
    private int count;

    Feed(FlatVector[] arguments, int capacity) {
        this.arguments = arguments;
        this.groups = new int[capacity];
        this.rows = new int[capacity];
    }

    void add(Accumulator accumulator, int group, int row) {
        groups[count] = group;
        rows[count++] = row;
        if (count == rows.length) {
            flush(accumulator);
        }
    }

    void flush(Accumulator accumulator) {
        if (count > 0) {
            FlatVector[] chosen = new FlatVector[arguments.length];
            for (int i = 0; i < chosen.length; i++) {
                chosen[i] = arguments[i].gather(rows, count);
            }
            accumulator.add(groups, chosen, count);
            count = 0;
        }
    }
}
