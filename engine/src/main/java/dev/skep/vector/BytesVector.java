package dev.skep.vector;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Strings as slices of one array. Slices may overlap and lie in any order, so fields and pieces need no copy. */
public final class BytesVector extends FlatVector {
    final byte[] data;
    final int[] starts;
    final int[] ends;

    public BytesVector(int size, boolean @Nullable [] nulls, byte[] data, int[] starts, int[] ends) {
        super(size, nulls);
        this.data = data;
        this.starts = starts;
        this.ends = ends;
    }

    public byte[] data() {
        return data;
    }

    public int[] starts() {
        return starts;
    }

    public int[] ends() {
        return ends;
    }

    public int start(int row) {
        return starts[row];
    }

    public int end(int row) {
        return ends[row];
    }

    public int length(int row) {
        return ends[row] - starts[row];
    }

    public String string(int row) {
        return new String(data, starts[row], length(row), UTF_8);
    }

    public byte[] copy(int row) {
        return Arrays.copyOfRange(data, starts[row], ends[row]);
    }

    @Override
    public BytesVector gather(int[] rows, int count) {
        return new BytesVector(
                count,
                gatherNulls(rows, count),
                data,
                Rows.gather(starts, rows, count),
                Rows.gather(ends, rows, count));
    }

    @Override
    FlatVector copyOfRange(int from, int to) {
        return new BytesVector(
                to - from,
                nullsInRange(from, to),
                data,
                Arrays.copyOfRange(starts, from, to),
                Arrays.copyOfRange(ends, from, to));
    }

    @Override
    public BytesVector with(int size, boolean @Nullable [] nulls) {
        return new BytesVector(size, nulls, data, starts, ends);
    }

    @Override
    public long bytes() {
        return nullBytes() + data.length + 8L * starts.length;
    }
}
