package dev.skep.exec.sort;

import dev.skep.vector.Batch;
import dev.skep.vector.Bytes;
import dev.skep.vector.BytesVector;
import dev.skep.vector.Rows;
import java.util.Arrays;
import java.util.Iterator;

/** A position in sorted rows, which come block by block. The last column is the key. */
final class Run {
    /** Rows whose first {@code size} in {@code order} are sorted. */
    @SuppressWarnings("ArrayRecordComponent")
    record Block(Batch batch, int[] order, int size) {
        static Block inOrder(Batch batch) {
            return new Block(batch, Rows.range(0, batch.size()), batch.size());
        }

        Batch rows(int from, int to) {
            return batch.take(Arrays.copyOfRange(order, from, to), to - from);
        }

        BytesVector keys() {
            return (BytesVector) batch.column(batch.width() - 1);
        }
    }

    private final Iterator<Block> blocks;
    private Block block = Block.inOrder(Batch.of(0));
    private int position;

    Run(Iterator<Block> blocks) {
        this.blocks = blocks;
    }

    boolean hasRows() {
        while (position == block.size && blocks.hasNext()) {
            block = blocks.next();
            position = 0;
        }
        return position < block.size;
    }

    /** The key of the row that is {@code rows} ahead, or of the last one at hand. */
    byte[] keyAhead(int rows) {
        return block.keys().copy(block.order[Math.min(position + rows, block.size) - 1]);
    }

    /** Takes the rows at hand whose keys are below the bound or, if {@code inclusive}, at it. */
    Batch takeUpTo(byte[] bound, boolean inclusive, int maxRows) {
        BytesVector keys = block.keys();
        int low = position;
        int high = Math.min(position + maxRows, block.size);
        while (low < high) {
            int middle = (low + high) >>> 1;
            int row = block.order[middle];
            int order = Bytes.compare(keys.data(), keys.start(row), keys.end(row), bound, 0, bound.length);
            if (order < 0 || (inclusive && order == 0)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        Batch taken = block.rows(position, low);
        position = low;
        return taken;
    }
}
