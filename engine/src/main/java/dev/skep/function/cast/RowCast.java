package dev.skep.function.cast;

import dev.skep.function.Kernel;
import dev.skep.vector.LongBuilder;
import dev.skep.vector.LongVector;

/** A conversion between types that are held as integers, which goes row by row. */
public interface RowCast {
    /** Adds the value of a row that is not NULL. */
    void convert(LongVector from, int row, LongBuilder out);

    static Kernel kernel(RowCast cast) {
        return (arguments, size) -> {
            LongVector from = (LongVector) arguments[0];
            LongBuilder out = new LongBuilder(size);
            for (int row = 0; row < size; row++) {
                if (from.isNull(row)) {
                    out.addNull();
                } else {
                    cast.convert(from, row, out);
                }
            }
            return out.build();
        };
    }
}
