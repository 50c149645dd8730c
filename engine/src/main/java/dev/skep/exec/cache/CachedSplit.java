package dev.skep.exec.cache;

import dev.skep.vector.Batch;
import dev.skep.vector.LongSet;
import dev.skep.vector.RowMask;
import dev.skep.vector.ValueTest;
import dev.skep.vector.Vector;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One thread's walk through the cached columns of a split, and the loader of its latest batch. */
final class CachedSplit implements Batch.Loader {
    /** While filters leave few rows, batches grow to this many times their usual size, as each has a fixed cost. */
    private static final int MAX_GROWTH = 16;

    /** Testing every row in place beats decoding those that are left, down to these fractions of the rows. */
    private static final int RANGE_GAIN = 10;

    private static final int SET_GAIN = 3;
    private static final long[] NOT_LOOKED_UP = {};

    /** Gives a column an index, and puts it back in the cache. */
    interface Indexer {
        PackedLongs index(int column, PackedLongs plain);
    }

    private record Question(int column, ValueTest test) {}

    private final int batchRows;
    private final Scratch scratch;
    private final Map<Question, long[]> lookedUp = new HashMap<>();
    private CachedColumn[] columns = {};
    private Indexer indexer = (_, plain) -> plain;
    private int rows;
    private int first;
    private int size;
    private int step;
    private int mostLoaded;

    CachedSplit(int batchRows) {
        this.batchRows = batchRows;
        scratch = new Scratch(batchRows);
        step = batchRows;
    }

    void open(CachedColumn[] all, int count, Indexer ofSplit) {
        columns = all;
        rows = count;
        indexer = ofSplit;
        first = 0;
        size = 0;
        lookedUp.clear();
        scratch.passingEntries().clear();
    }

    @Nullable
    Batch next() {
        if (size == step) {
            long fitting = (long) step * batchRows / Math.max(1, mostLoaded);
            step = batchRows * Integer.highestOneBit(Math.clamp(fitting / batchRows, 1, MAX_GROWTH));
        }
        first += size;
        size = Math.min(step, rows - first);
        mostLoaded = 0;
        scratch.reuse();
        return size == 0 ? null : Batch.lazy(size, columns.length, this);
    }

    @Override
    public Vector load(int column, int @Nullable [] chosen, int count) {
        mostLoaded = Math.max(mostLoaded, count);
        return columns[column].load(first, chosen, count, scratch);
    }

    @Override
    public long @Nullable [] test(int column, ValueTest test, int left) {
        long[] whole = lookedUp.computeIfAbsent(new Question(column, test), question -> lookUp(question, left));
        if (whole.length > 0) {
            return RowMask.slice(whole, first, size);
        }
        int gain = test instanceof LongSet set && set.isRange() ? RANGE_GAIN : SET_GAIN;
        return left < size / gain ? null : columns[column].test(first, size, test, scratch);
    }

    /** The split's rows that pass, if an index is the quickest way to them. */
    private long[] lookUp(Question question, int left) {
        if (!(question.test instanceof LongSet set)
                || !(columns[question.column] instanceof PackedLongs longs)
                || !longs.gainsFromIndex(set, left / (double) size)) {
            return NOT_LOOKED_UP;
        }
        PackedLongs indexed = longs.isIndexed() ? longs : indexer.index(question.column, longs);
        columns[question.column] = indexed;
        return indexed.isIndexed() ? indexed.lookUp(set) : NOT_LOOKED_UP;
    }
}
