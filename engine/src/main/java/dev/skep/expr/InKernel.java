package dev.skep.expr;

import dev.skep.function.Kernel;
import dev.skep.type.Type;
import dev.skep.vector.Boxing;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongVector;
import dev.skep.vector.Rows;
import dev.skep.vector.Vector;
import dev.skep.vector.key.KeyTable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Looks values up among the constants of an IN list. */
final class InKernel implements Kernel {
    private final KeyTable candidates;
    private final boolean hasNull;

    InKernel(In in) {
        Type type = in.value().type();
        List<@Nullable Object> values = new ArrayList<>();
        in.candidates().forEach(candidate -> values.add(candidate.value()));
        hasNull = values.contains(null);
        candidates = KeyTable.of(List.of(type));
        candidates.insert(new Vector[] {Boxing.vector(type, values)}, values.size(), new int[values.size()]);
    }

    @Override
    public FlatVector apply(FlatVector[] arguments, int size) {
        int[] ids = new int[size];
        candidates.find(arguments, size, ids);
        long[] found = new long[size];
        for (int i = 0; i < size; i++) {
            found[i] = ~(long) ids[i] >>> 63;
        }
        boolean[] unknown = null;
        if (hasNull) {
            unknown = new boolean[size];
            for (int i = 0; i < size; i++) {
                unknown[i] = ids[i] == KeyTable.ABSENT;
            }
        }
        return new LongVector(size, Rows.eitherNull(arguments[0].nulls(), unknown, size), found);
    }
}
