package dev.skep.exec.window;

import dev.skep.vector.BytesVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.ListVector;
import dev.skep.vector.LongVector;
import dev.skep.vector.Rows;

/**
 * The window function behind {@code matchpath}: for each row, the run of rows from it that a pattern matches. Its
 * arguments are the row as a struct, and for each step of the pattern a condition and its quantifier. A step takes all
 * the rows that it can and never gives one back.
 */
final class PathMatch implements Computation {
    @Override
    public FlatVector compute(Partitions rows, FlatVector[] arguments) {
        int size = rows.size();
        int[] ends = Rows.range(0, size);
        boolean[] unmatched = new boolean[size];
        for (int step = 1; step < arguments.length; step += 2) {
            int[] runs = runLengths((LongVector) arguments[step], size);
            String quantifier = ((BytesVector) arguments[step + 1]).string(0);
            int most = quantifier.isEmpty() ? 1 : size;
            boolean required = !quantifier.equals("*");
            for (int row = 0; row < size; row++) {
                int taken =
                        Math.min(Math.min(runs[ends[row]], most), rows.whole().end(row) - ends[row]);
                unmatched[row] |= required && taken == 0;
                ends[row] += taken;
            }
        }
        return new ListVector(size, unmatched, arguments[0], Rows.range(0, size), ends);
    }

    /** For each row, how many rows in a row meet the condition from there on. */
    private static int[] runLengths(LongVector condition, int size) {
        int[] runs = new int[size + 1];
        for (int row = size - 1; row >= 0; row--) {
            runs[row] = condition.isNull(row) || condition.get(row) == 0 ? 0 : runs[row + 1] + 1;
        }
        return runs;
    }
}
