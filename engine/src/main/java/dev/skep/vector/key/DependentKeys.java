package dev.skep.vector.key;

import dev.skep.type.Type;
import dev.skep.vector.Bytes;
import dev.skep.vector.BytesVector;
import dev.skep.vector.DictionaryVector;
import dev.skep.vector.DoubleVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongVector;
import dev.skep.vector.Rows;
import dev.skep.vector.Vector;
import dev.skep.vector.VectorBuilder;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Keys of which one column decides the others, as in {@code GROUP BY id, name, address}. Only that column is hashed.
 * The others are stored with a group's first row, and its later rows are checked against them.
 */
final class DependentKeys implements GroupKeys.Bet {
    private final int leading;
    private final GroupKeys leaders;
    private final Dependent[] dependents;

    DependentKeys(List<Type> types) {
        leading = IntStream.range(0, types.size())
                .filter(column -> types.get(column).isIntegral())
                .findFirst()
                .orElse(0);
        leaders = new GroupKeys(List.of(types.get(leading)));
        dependents = types.stream().map(Dependent::new).toArray(Dependent[]::new);
    }

    @Override
    public boolean tryInsert(Vector[] keys, int size, int[] ids) {
        int next = leaders.size();
        leaders.insert(new Vector[] {keys[leading]}, size, ids);
        int[] firsts = new int[leaders.size() - next];
        int[] laters = new int[size - firsts.length];
        for (int row = 0, made = 0; row < size; row++) {
            if (ids[row] == next + made) {
                firsts[made++] = row;
            } else {
                laters[row - made] = row;
            }
        }
        for (int column = 0; column < keys.length; column++) {
            if (column != leading && !dependents[column].add(keys[column], firsts, laters, ids)) {
                return false;
            }
        }
        return true;
    }

    @Override
    public void find(Vector[] keys, int size, int[] ids) {
        leaders.find(new Vector[] {keys[leading]}, size, ids);
        int[] found = Rows.notNegative(ids, size);
        int[] groups = Rows.gather(ids, found, found.length);
        for (int column = 0; column < keys.length; column++) {
            if (column != leading) {
                FlatVector given = keys[column].gather(found, found.length).flat();
                FlatVector held = dependents[column].values.build().gather(groups, groups.length);
                for (int i = 0; i < found.length; i++) {
                    ids[found[i]] |= Dependent.areEqual(given, held, i) ? 0 : KeyTable.ABSENT;
                }
            }
        }
    }

    @Override
    public int size() {
        return leaders.size();
    }

    @Override
    public Vector keys(int column, int from, int to) {
        return column == leading
                ? leaders.keys(0, from, to)
                : dependents[column].values.build().slice(from, to);
    }

    @Override
    public long @Nullable [] ascending() {
        return leaders.ascending();
    }

    @Override
    public long bytes() {
        long total = leaders.bytes();
        for (Dependent dependent : dependents) {
            total += dependent.values.bytes() + 4L * dependent.entries.length;
        }
        return total;
    }

    /** Each group's value of one column. */
    private static final class Dependent {
        final VectorBuilder values;

        /** For each group, an entry of {@link #dictionary} that is known to hold its value, plus {@link #firstEntry}. */
        int[] entries = new int[0];

        private @Nullable FlatVector dictionary;

        /** Rises past the entries of each earlier dictionary, which makes all that was noted of those void. */
        private long firstEntry = 1;

        Dependent(Type type) {
            values = VectorBuilder.of(type, 0);
        }

        /** Stores the values of the {@code firsts}, and answers whether the {@code laters} have those of their groups. */
        boolean add(Vector column, int[] firsts, int[] laters, int[] ids) {
            if (firsts.length > 0) {
                values.addAll(withoutNegativeZero(column.gather(firsts, firsts.length)));
            }
            int[] doubtful =
                    column instanceof DictionaryVector encoded ? unknown(encoded, firsts, laters, ids) : laters;
            return doubtful.length == 0
                    || areEqual(
                            column.gather(doubtful, doubtful.length).flat(),
                            values.build().gather(Rows.gather(ids, doubtful, doubtful.length), doubtful.length));
        }

        private int[] unknown(DictionaryVector encoded, int[] firsts, int[] laters, int[] ids) {
            if (encoded.dictionary() != dictionary) {
                firstEntry += dictionary == null ? 0 : dictionary.size();
                dictionary = encoded.dictionary();
            }
            if (firstEntry + encoded.dictionary().size() > Integer.MAX_VALUE) {
                return laters;
            }
            if (entries.length < values.size()) {
                entries = Arrays.copyOf(entries, Math.max(2 * entries.length, values.size()));
            }
            int[] rowEntries = encoded.ids();
            int shift = (int) firstEntry;
            for (int row : firsts) {
                entries[ids[row]] = rowEntries[row] + shift;
            }
            int[] doubtful = new int[laters.length];
            int count = 0;
            for (int row : laters) {
                if (entries[ids[row]] != rowEntries[row] + shift) {
                    entries[ids[row]] = rowEntries[row] + shift;
                    doubtful[count++] = row;
                }
            }
            return Rows.trim(doubtful, count);
        }

        private static Vector withoutNegativeZero(Vector column) {
            FlatVector flat = column.flat();
            if (!(flat instanceof DoubleVector doubles)) {
                return flat;
            }
            double[] plain = new double[doubles.size()];
            Arrays.setAll(plain, row -> doubles.get(row) + 0.0);
            return new DoubleVector(plain.length, doubles.nulls(), plain);
        }

        private static boolean areEqual(FlatVector a, FlatVector b) {
            for (int row = 0; row < a.size(); row++) {
                if (!areEqual(a, b, row)) {
                    return false;
                }
            }
            return true;
        }

        static boolean areEqual(FlatVector a, FlatVector b, int row) {
            if (a.isNull(row) || b.isNull(row)) {
                return a.isNull(row) == b.isNull(row);
            }
            if (a instanceof LongVector x && b instanceof LongVector y) {
                return x.get(row) == y.get(row) && x.high(row) == y.high(row);
            }
            if (a instanceof BytesVector x && b instanceof BytesVector y) {
                return Bytes.equal(x.data(), x.start(row), x.end(row), y.data(), y.start(row), y.end(row));
            }
            return Hashing.bits(((DoubleVector) a).get(row)) == Hashing.bits(((DoubleVector) b).get(row));
        }
    }
}
