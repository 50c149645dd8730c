package dev.skep.vector.key;

import dev.skep.vector.Batch;
import dev.skep.vector.DictionaryVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongSet;
import dev.skep.vector.LongVector;
import dev.skep.vector.Rows;
import dev.skep.vector.Vector;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The ids of keys whose columns all are small dictionaries or integers of a small range, in an array with a cell for each
 * combination. It only remembers what its table has answered, and is made anew when a dictionary or a range changes.
 */
final class KeyGrid {
    private static final int MAX_CELLS = 1 << 16;

    /** Making the grid must not take longer than looking a batch's rows up without it. */
    private static final int MAX_CELLS_PER_ROW = 32;

    /** See {@link KeyTable#insert}. */
    interface Table {
        void insert(Vector[] keys, int size, int[] ids);
    }

    private final Table table;
    private final @Nullable FlatVector[] dictionaries;

    /** For a column of integers, the least that has a cell. The last of its cells is that of NULL. */
    private final long[] bases;

    /** For each column, how many values have cells; 0 until it is known. */
    private final int[] extents;

    /** For a dictionary, the first column whose rows have the same entries, as functions of one column do. */
    private final int[] twins;

    /** The id plus one. */
    private int[] cells = {};

    private boolean isOutgrown;

    KeyGrid(Table table, int width) {
        twins = new int[width];
        this.table = table;
        dictionaries = new FlatVector[width];
        bases = new long[width];
        extents = new int[width];
    }

    /** Answers false, having inserted nothing, if the keys do not suit. */
    boolean tryInsert(Vector[] keys, int size, int[] ids) {
        if (isOutgrown || size == 0 || !mayFit(keys)) {
            return false;
        }
        int[] places = places(keys, size);
        if (places == null && rebuild(keys, size)) {
            places = places(keys, size);
        }
        if (places != null && read(places, ids)) {
            fill(keys, places, Rows.negative(ids, size));
            var _ = read(places, ids);
        }
        return places != null;
    }

    /** A table of one column of integers is an array already. */
    private static boolean mayFit(Vector[] keys) {
        for (Vector column : keys) {
            if (!(column instanceof DictionaryVector
                    || (keys.length > 1 && column instanceof LongVector longs && !longs.isWide()))) {
                return false;
            }
        }
        return true;
    }

    /** Answers whether some cell was empty. */
    private boolean read(int[] places, int[] ids) {
        int[] known = cells;
        int missing = 0;
        for (int i = 0; i < places.length; i++) {
            int id = known[places[i]] - 1;
            ids[i] = id;
            missing |= id;
        }
        return missing < 0;
    }

    /** Asks the table about the first row of each empty cell. */
    private void fill(Vector[] keys, int[] places, int[] missing) {
        int count = 0;
        for (int row : missing) {
            if (cells[places[row]] == 0) {
                cells[places[row]] = -1;
                missing[count++] = row;
            }
        }
        int[] found = new int[count];
        table.insert(
                Batch.of(places.length, keys).select(missing, count).columns(Rows.range(0, keys.length)), count, found);
        for (int i = 0; i < count; i++) {
            cells[places[missing[i]]] = found[i] + 1;
        }
    }

    /** Null unless every row has a cell. */
    private int @Nullable [] places(Vector[] keys, int size) {
        if (cells.length == 0) {
            return null;
        }
        int[] places = new int[size];
        for (int column = 0; column < keys.length; column++) {
            if (keys[column] instanceof DictionaryVector encoded) {
                if (encoded.dictionary() != dictionaries[column] || !areTwins(keys[twins[column]], encoded)) {
                    return null;
                }
                if (twins[column] == column) {
                    addEntries(encoded.ids(), extents[column], places);
                }
            } else if (dictionaries[column] != null
                    || !addIntegers((LongVector) keys[column], bases[column], extents[column], places)) {
                return null;
            }
        }
        return places;
    }

    @SuppressWarnings("ReferenceEquality") // Mostly they share their array, which spares comparing.
    private static boolean areTwins(Vector earlier, DictionaryVector encoded) {
        return earlier instanceof DictionaryVector other
                && other.dictionary().size() == encoded.dictionary().size()
                && (other.ids() == encoded.ids()
                        || Arrays.equals(other.ids(), 0, other.size(), encoded.ids(), 0, encoded.size()));
    }

    private static void addEntries(int[] entries, int extent, int[] places) {
        for (int i = 0; i < places.length; i++) {
            places[i] = places[i] * extent + entries[i];
        }
    }

    private static boolean addIntegers(LongVector integers, long base, int extent, int[] places) {
        long[] values = integers.values();
        boolean[] nulls = integers.nulls();
        long last = extent - 2L;
        long outside = 0;
        if (nulls == null) {
            for (int i = 0; i < places.length; i++) {
                long offset = values[i] - base;
                outside |= offset | (last - offset);
                places[i] = places[i] * extent + (int) offset;
            }
        } else {
            for (int i = 0; i < places.length; i++) {
                long present = (nulls[i] ? 1L : 0L) - 1;
                long offset = (values[i] - base) & present;
                outside |= offset | (last - offset);
                places[i] = places[i] * extent + (int) (offset | ((last + 1) & ~present));
            }
        }
        return outside >= 0;
    }

    private boolean rebuild(Vector[] keys, int size) {
        cells = new int[0];
        long allowed = Math.min(MAX_CELLS, (long) MAX_CELLS_PER_ROW * size);
        long total = 1;
        for (int column = 0; column < keys.length && total <= allowed; column++) {
            if (keys[column] instanceof DictionaryVector encoded) {
                dictionaries[column] = encoded.dictionary();
                extents[column] = encoded.dictionary().size();
                twins[column] = 0;
                while (!areTwins(keys[twins[column]], encoded)) {
                    twins[column]++;
                }
                total *= twins[column] == column ? extents[column] : 1;
            }
        }
        for (int column = 0; column < keys.length && total <= allowed; column++) {
            if (keys[column] instanceof LongVector integers) {
                widen(column, integers);
                total *= extents[column];
                isOutgrown = total > MAX_CELLS;
            }
        }
        if (total <= allowed) {
            cells = new int[(int) total];
        }
        return cells.length > 0;
    }

    /** Ranges only grow, and by a quarter more than they must, so that they seldom do. */
    private void widen(int column, LongVector integers) {
        int[] present = Rows.unmarked(integers.nulls(), integers.size());
        LongSet range = present.length == 0
                ? LongSet.between(bases[column], bases[column])
                : LongSet.spanning(Rows.gather(integers.values(), present, present.length), present.length);
        boolean hasRange = extents[column] > 0 && dictionaries[column] == null;
        long low = hasRange ? Math.min(range.min(), bases[column]) : range.min();
        long high = hasRange ? Math.max(range.max(), bases[column] + extents[column] - 2) : range.max();
        dictionaries[column] = null;
        if (low < Long.MIN_VALUE / 4 || high > Long.MAX_VALUE / 4 || high - low > MAX_CELLS) {
            extents[column] = MAX_CELLS + 1;
        } else if (!hasRange || high - low + 2 > extents[column]) {
            long slack = hasRange ? (high - low) / 4 : 0;
            bases[column] = hasRange && low < bases[column] ? low - slack : low;
            extents[column] = (int) (high - low + slack + 2);
        }
    }

    long bytes() {
        return 4L * cells.length;
    }
}
