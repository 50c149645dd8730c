package dev.skep.function.aggregate;

import static dev.skep.type.Primitive.BIGINT;
import static dev.skep.type.Primitive.BINARY;
import static dev.skep.type.Primitive.DOUBLE;

import dev.skep.error.SkepException;
import dev.skep.function.Invocation;
import dev.skep.type.Coercions;
import dev.skep.type.Type;
import dev.skep.vector.BytesVector;
import dev.skep.vector.DoubleBuilder;
import dev.skep.vector.FlatVector;
import dev.skep.vector.ListVector;
import dev.skep.vector.LongVector;
import dev.skep.vector.RowOrder;
import dev.skep.vector.key.SortKeys;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * {@code rank(a, b) WITHIN GROUP (ORDER BY x, y)} and its relatives: where the row (a, b) would rank if it were added to
 * the group. Each is a count, a set or a mean of how the group's rows compare with it.
 */
final class HypotheticalRank {
    private static final int ARGUMENTS_PER_KEY = 4;

    private final int keys;
    private final List<SortKeys.Direction> directions = new ArrayList<>();

    private HypotheticalRank(Invocation call) {
        keys = call.count() / ARGUMENTS_PER_KEY;
        for (int key = 0; key < keys; key++) {
            if (!(call.constant(place(key) + 1) instanceof Boolean descending
                    && call.constant(place(key) + 2) instanceof Boolean nullsFirst)) {
                break;
            }
            directions.add(new SortKeys.Direction(descending, nullsFirst));
        }
        if (call.count() != ARGUMENTS_PER_KEY * directions.size()) {
            throw SkepException.mismatch(call.name() + " takes one argument for each key");
        }
    }

    private int place(int key) {
        return keys + 3 * key;
    }

    static Aggregation bind(Invocation call) {
        HypotheticalRank rank = new HypotheticalRank(call);
        List<Type> types = call.types();
        for (int key = 0; key < rank.keys; key++) {
            Type common = Coercions.forComparison(call.type(key), call.type(rank.place(key)));
            if (common == null) {
                throw call.mismatch(key, "comparable with " + call.type(rank.place(key)));
            }
            types.set(key, common);
            types.set(rank.place(key), common);
        }
        return switch (call.name()) {
            case "rank within group" ->
                new Aggregation(
                        types, BIGINT, () -> new Adapted(new Count(), rank::rowsBefore, HypotheticalRank::plusOne));
            case "dense_rank within group" ->
                new Aggregation(
                        types,
                        BIGINT,
                        () -> new Adapted(new Collect(BINARY, true), rank::rowsBefore, HypotheticalRank::plusOne));
            default -> {
                boolean cumulative = call.name().startsWith("cume_dist");
                yield new Aggregation(
                        types,
                        DOUBLE,
                        () -> new Adapted(
                                new Share(cumulative ? 1 : 0),
                                (given, size) -> rank.rowsBefore(given, size, cumulative)));
            }
        };
    }

    private FlatVector[] rowsBefore(FlatVector[] arguments, int size) {
        return rowsBefore(arguments, size, false);
    }

    /** The rows' sort keys, with NULL for each that does not come before the hypothetical row. */
    private FlatVector[] rowsBefore(FlatVector[] arguments, int size, boolean orTied) {
        FlatVector[] columns = new FlatVector[keys];
        Arrays.setAll(columns, key -> arguments[place(key)]);
        BytesVector rows = SortKeys.encode(columns, directions, size);
        BytesVector hypothetical = SortKeys.encode(Arrays.copyOf(arguments, keys), directions, size);
        boolean[] later = new boolean[size];
        for (int row = 0; row < size; row++) {
            later[row] = RowOrder.compare(rows, row, hypothetical, row) >= (orTied ? 1 : 0);
        }
        return new FlatVector[] {rows.with(size, later)};
    }

    /** One more than each count, or than the length of each list. */
    private static FlatVector plusOne(FlatVector before) {
        long[] ranks = new long[before.size()];
        Arrays.setAll(
                ranks, i -> 1 + (before instanceof ListVector lists ? lists.length(i) : ((LongVector) before).get(i)));
        return new LongVector(ranks.length, null, ranks);
    }

    /** The share of the rows that are not NULL, after some more such rows are added. */
    private static final class Share extends Moments {
        private final int added;

        Share(int added) {
            super(2);
            this.added = added;
        }

        @Override
        public void add(int[] groups, FlatVector[] arguments, int size) {
            for (int i = 0; i < size; i++) {
                cells[2 * groups[i]]++;
                cells[2 * groups[i] + 1] += arguments[0].isNull(i) ? 0 : 1;
            }
        }

        @Override
        void finish(int at, DoubleBuilder out) {
            out.add((cells[at + 1] + added) / (cells[at] + added));
        }

        @Override
        void finishEmpty(DoubleBuilder out) {
            out.add(added == 0 ? Double.NaN : 1);
        }
    }
}
