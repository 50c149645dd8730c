package dev.skep.exec;

import dev.skep.vector.Batch;
import java.util.Arrays;

/** Pushes large batches as batches of the usual size. */
public final class Batches {
    private Batches() {}

    public static void push(Batch rows, int batchRows, Operator out) {
        for (int from = 0; from < rows.size() && !out.isSatisfied(); from += batchRows) {
            out.accept(rows.slice(from, Math.min(from + batchRows, rows.size())));
        }
    }

    /** The rows in the given order. */
    public static void push(Batch rows, int[] order, int count, int batchRows, Operator out) {
        for (int from = 0; from < count && !out.isSatisfied(); from += batchRows) {
            int to = Math.min(from + batchRows, count);
            out.accept(rows.take(Arrays.copyOfRange(order, from, to), to - from));
        }
    }
}
