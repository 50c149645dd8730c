package dev.skep.function.table;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.function.Generator;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongVector;
import java.util.Arrays;

/** Repeats each row of the arguments as often as the first of them says. */
final class Replicate implements Generator {
    private static final long MAX_ROWS = 1 << 30;

    @Override
    public Output generate(FlatVector[] arguments, int size) {
        LongVector times = (LongVector) arguments[0];
        int[] ends = new int[size];
        long total = 0;
        for (int row = 0; row < size; row++) {
            total += times.isNull(row) ? 0 : Math.clamp(times.get(row), 0, MAX_ROWS);
            if (total >= MAX_ROWS) {
                throw new SkepException(ErrorCode.LIMIT_EXCEEDED, "replicate_rows cannot make 2^30 rows of one batch");
            }
            ends[row] = (int) total;
        }
        int[] sources = new int[(int) total];
        for (int row = 1; row < size; row++) {
            Arrays.fill(sources, ends[row - 1], ends[row], row);
        }
        FlatVector[] columns = new FlatVector[arguments.length];
        Arrays.setAll(columns, i -> arguments[i].gather(sources, sources.length));
        return new Output(sources.length, sources, columns);
    }
}
