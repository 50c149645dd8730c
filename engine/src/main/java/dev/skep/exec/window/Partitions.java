package dev.skep.exec.window;

import dev.skep.vector.FlatVector;
import dev.skep.vector.LongVector;
import dev.skep.vector.RowOrder;
import org.jspecify.annotations.Nullable;

/** Whole partitions of sorted rows, and where each row's partition and its peers in the order begin and end. */
final class Partitions {
    /** For each row, the run of rows that it lies in. */
    record Runs(int[] starts, int[] ends) {
        /** The runs that begin at the marked rows. */
        static Runs of(boolean[] begins) {
            int size = begins.length;
            int[] starts = new int[size];
            int[] ends = new int[size];
            for (int row = 0, start = 0; row < size; row++) {
                start = begins[row] ? row : start;
                starts[row] = start;
            }
            for (int row = size - 1, end = size; row >= 0; row--) {
                ends[row] = end;
                end = begins[row] ? row : end;
            }
            return new Runs(starts, ends);
        }

        int start(int row) {
            return starts[row];
        }

        int end(int row) {
            return ends[row];
        }
    }

    private final int size;
    private final FlatVector[] orderKeys;
    private final boolean[] begins;
    private final Runs whole;
    private @Nullable Runs peers;

    Partitions(int size, FlatVector[] partitionKeys, FlatVector[] orderKeys) {
        this.size = size;
        this.orderKeys = orderKeys;
        this.begins = new boolean[size];
        markChanges(partitionKeys, begins);
        this.whole = Runs.of(begins);
    }

    int size() {
        return size;
    }

    Runs whole() {
        return whole;
    }

    Runs peers() {
        if (peers == null) {
            boolean[] changes = begins.clone();
            markChanges(orderKeys, changes);
            peers = Runs.of(changes);
        }
        return peers;
    }

    FlatVector firstOrderKey() {
        return orderKeys[0];
    }

    /** Marks each row whose keys differ from those of the row before. */
    static void markChanges(FlatVector[] keys, boolean[] changes) {
        int size = changes.length;
        for (FlatVector key : keys) {
            if (key.nulls() == null && key instanceof LongVector longs && !longs.isWide()) {
                long[] values = longs.values();
                for (int row = 1; row < size; row++) {
                    changes[row] |= values[row] != values[row - 1];
                }
            } else {
                for (int row = 1; row < size; row++) {
                    changes[row] = changes[row] || !RowOrder.equal(key, row, key, row - 1);
                }
            }
        }
    }
}
