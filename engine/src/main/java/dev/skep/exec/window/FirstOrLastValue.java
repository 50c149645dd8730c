package dev.skep.exec.window;

import dev.skep.function.aggregate.Frames;
import dev.skep.vector.FlatVector;

/** {@code first_value} and {@code last_value}. */
record FirstOrLastValue(Framing framing, boolean last, boolean ignoreNulls) implements Computation {
    @Override
    public FlatVector compute(Partitions rows, FlatVector[] arguments) {
        Frames frames = framing.of(rows);
        boolean[] skipped = ignoreNulls ? arguments[0].nulls() : null;
        int size = rows.size();
        int[] sources = new int[size];
        if (last) {
            for (int row = size - 1, source = size; row >= 0; row--) {
                source = Math.min(source, frames.ends()[row] - 1);
                while (skipped != null && source >= 0 && skipped[source]) {
                    source--;
                }
                sources[row] = source >= frames.starts()[row] ? source : -1;
            }
        } else {
            for (int row = 0, source = 0; row < size; row++) {
                source = Math.max(source, frames.starts()[row]);
                while (skipped != null && source < size && skipped[source]) {
                    source++;
                }
                sources[row] = source < frames.ends()[row] ? source : -1;
            }
        }
        return arguments[0].gatherOrNull(sources, size);
    }
}
