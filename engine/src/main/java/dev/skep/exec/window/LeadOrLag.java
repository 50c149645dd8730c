package dev.skep.exec.window;

import dev.skep.vector.FlatVector;
import dev.skep.vector.LongVector;
import dev.skep.vector.VectorBuilder;

/**
 * {@code lead} and {@code lag}, whose arguments are a value, a constant distance and a default.
 *
 * @param direction 1 to look ahead, -1 to look back
 */
record LeadOrLag(int direction) implements Computation {
    @Override
    public FlatVector compute(Partitions rows, FlatVector[] arguments) {
        int size = rows.size();
        long shift = direction * (arguments.length > 1 ? ((LongVector) arguments[1]).get(0) : 1);
        boolean hasDefault = arguments.length > 2;
        Partitions.Runs whole = rows.whole();
        int[] sources = new int[size];
        for (int row = 0; row < size; row++) {
            long source = row + shift;
            boolean inside = source >= whole.start(row) && source < whole.end(row);
            sources[row] = inside ? (int) source : hasDefault ? size + row : -1;
        }
        if (!hasDefault) {
            return arguments[0].gatherOrNull(sources, size);
        }
        VectorBuilder valuesThenDefaults = VectorBuilder.like(arguments[0], 2 * size);
        valuesThenDefaults.addAll(arguments[0]);
        valuesThenDefaults.addAll(arguments[2]);
        return valuesThenDefaults.build().gather(sources, size);
    }
}
