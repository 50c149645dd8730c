package dev.skep.vector;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Rows as columns. A column is loaded when it is first asked for, and only for the rows that are still selected, so a
 * filter or a join spares the reader below it the decoding of rows that do not pass. One thread uses a batch, and only
 * until its producer makes the next; {@link #copy} makes one to keep or share.
 */
public final class Batch {
    /** Where the columns of a lazy batch come from. */
    public interface Loader {
        /**
         * A column's values at the first {@code count} of {@code rows}, which ascend without repeats; null is every
         * row. Columns are asked for in any order, and each may be asked for several times or never.
         */
        Vector load(int column, int @Nullable [] rows, int count);

        /**
         * The rows that pass, as a {@link RowMask}, if they can be told without decoding the column, and that is quicker than
         * decoding the {@code left} rows that are still in question.
         */
        default long @Nullable [] test(int column, ValueTest test, int left) {
            return null;
        }
    }

    private final int size;
    private final @Nullable Vector[] columns;
    private final @Nullable Loader loader;

    private Batch(int size, @Nullable Vector[] columns, @Nullable Loader loader) {
        this.size = size;
        this.columns = columns;
        this.loader = loader;
    }

    public static Batch of(int size, Vector... columns) {
        return new Batch(size, Arrays.copyOf(columns, columns.length, Vector[].class), null);
    }

    public static Batch lazy(int size, int width, Loader loader) {
        return new Batch(size, new Vector[width], loader);
    }

    public int size() {
        return size;
    }

    public int width() {
        return columns.length;
    }

    public Vector column(int index) {
        Vector column = columns[index];
        if (column == null) {
            column = requireNonNull(loader).load(index, null, size);
            columns[index] = column;
        }
        return column;
    }

    /** Loads as a {@link Loader} does, so that one lazy batch can hand on the columns of another. */
    public Vector column(int index, int @Nullable [] rows, int count) {
        if (rows == null || count == size) {
            return column(index);
        }
        Vector column = columns[index];
        return column != null
                ? column.gather(rows, count)
                : requireNonNull(loader).load(index, rows, count);
    }

    /** See {@link Loader#test}. */
    public long @Nullable [] test(int index, ValueTest test, int left) {
        return loader == null ? null : loader.test(index, test, left);
    }

    public Vector[] columns(int[] indexes) {
        Vector[] chosen = new Vector[indexes.length];
        for (int i = 0; i < chosen.length; i++) {
            chosen[i] = column(indexes[i]);
        }
        return chosen;
    }

    public FlatVector[] flatColumns(int[] indexes) {
        FlatVector[] chosen = new FlatVector[indexes.length];
        for (int i = 0; i < chosen.length; i++) {
            chosen[i] = column(indexes[i]).flat();
        }
        return chosen;
    }

    /** The first {@code count} of {@code rows}, which ascend without repeats. The array must not change afterwards. */
    public Batch select(int[] rows, int count) {
        return count == size ? this : lazy(count, width(), new Selection(this, rows));
    }

    /** The first {@code count} of {@code rows}, in any order and with repeats. The array must not change afterwards. */
    public Batch take(int[] rows, int count) {
        return lazy(
                count,
                width(),
                (index, chosen, n) -> column(index).gather(chosen == null ? rows : Rows.gather(rows, chosen, n), n));
    }

    public Batch slice(int from, int to) {
        return to - from == size ? this : select(Rows.range(from, to), to - from);
    }

    /** The given columns, in that order. */
    public Batch project(int[] indexes) {
        return lazy(size, indexes.length, (index, rows, count) -> column(indexes[index], rows, count));
    }

    /** These columns, followed by those of another batch of the same size. */
    public Batch beside(Batch right) {
        int split = width();
        return lazy(
                size,
                split + right.width(),
                (index, rows, count) ->
                        index < split ? column(index, rows, count) : right.column(index - split, rows, count));
    }

    /** The same rows in flat vectors that share nothing with this batch. */
    public Batch copy() {
        Vector[] copies = new Vector[columns.length];
        for (int i = 0; i < copies.length; i++) {
            FlatVector flat = column(i).flat();
            VectorBuilder builder =
                    flat instanceof BytesVector ? new BytesBuilder(size, 0) : VectorBuilder.like(flat, size);
            builder.addAll(flat);
            copies[i] = builder.build();
        }
        return new Batch(size, copies, null);
    }

    /** The size of the columns that are loaded. */
    public long bytes() {
        long total = 0;
        for (Vector column : columns) {
            total += column == null ? 0 : column.bytes();
        }
        return total;
    }

    /** Loads from a parent batch. A selection of a selection is worked out once for all the columns. */
    private static final class Selection implements Loader {
        private final Batch parent;
        private final int[] selected;
        private int @Nullable [] lastRows;
        private int lastCount;
        private int[] lastComposed;

        Selection(Batch parent, int[] selected) {
            this.parent = parent;
            this.selected = selected;
            this.lastComposed = selected;
        }

        @Override
        @SuppressWarnings("ReferenceEquality") // The columns of one batch are loaded with the same array.
        public Vector load(int column, int @Nullable [] rows, int count) {
            if (rows == null) {
                return parent.column(column, selected, count);
            }
            if (rows != lastRows || count > lastCount) {
                lastRows = rows;
                lastCount = count;
                lastComposed = Rows.gather(selected, rows, count);
            }
            return parent.column(column, lastComposed, count);
        }
    }
}
