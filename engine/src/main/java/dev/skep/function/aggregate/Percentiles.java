package dev.skep.function.aggregate;

import static dev.skep.function.FunctionKind.AGGREGATE;
import static dev.skep.type.Primitive.DOUBLE;
import static dev.skep.type.Primitive.VOID;

import dev.skep.error.SkepException;
import dev.skep.function.Accumulator;
import dev.skep.function.Builtin;
import dev.skep.function.Invocation;
import dev.skep.type.ArrayType;
import dev.skep.type.Field;
import dev.skep.type.StructType;
import dev.skep.type.Type;
import dev.skep.vector.DoubleVector;
import dev.skep.vector.Elements;
import dev.skep.vector.FlatVector;
import dev.skep.vector.ListVector;
import dev.skep.vector.LongVector;
import dev.skep.vector.StructVector;
import dev.skep.vector.VectorBuilder;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Exact percentiles. Equal values are counted, not kept, for as long as that is cheap; so a column with few values
 * takes little memory, and one with many pays for no hashing.
 */
final class Percentiles implements Accumulator, Sliding {
    private static final int MAX_COUNTED_VALUES = 1 << 14;
    private static final String NUMBERS = " FROM (SELECT explode(array(1, 2, 4, 8))) t";

    private final Fractions fractions;
    private final boolean interpolates;
    private final boolean descending;
    private final ValueCounts counted = new ValueCounts();

    /** The values that came after there were too many to count. */
    private final DoubleLists kept = new DoubleLists();

    private Percentiles(Fractions fractions, boolean interpolates, boolean descending) {
        this.fractions = fractions;
        this.interpolates = interpolates;
        this.descending = descending;
    }

    @Builtin(
            kind = AGGREGATE,
            name = "percentile",
            usage = "percentile(integer, p), percentile(integer, array(p, ...))",
            doc = "The exact percentile of integers at a fraction p from 0 to 1, interpolated between neighbours.",
            example = "SELECT percentile(col, array(0.5, 1))" + NUMBERS,
            gives = "[3.0,8.0]")
    static Aggregation ofIntegers(Invocation call) {
        call.requireCount(2, 2);
        if (!call.type(0).isIntegral() && call.type(0) != VOID) {
            throw call.mismatch(0, "an integer (percentile_cont takes other numbers)");
        }
        return ofNumbers(call);
    }

    @Builtin(
            kind = AGGREGATE,
            name = "percentile_cont",
            usage = "percentile_cont(p) WITHIN GROUP (ORDER BY x), percentile_cont(x, p)",
            doc =
                    "The exact percentile at a fraction p, or at each of an array of them, interpolated between neighbours.",
            example = "SELECT percentile_cont(0.5) WITHIN GROUP (ORDER BY col)" + NUMBERS,
            gives = "3.0")
    @Builtin(
            kind = AGGREGATE,
            name = "percentile_disc",
            usage = "percentile_disc(p) WITHIN GROUP (ORDER BY x), percentile_disc(x, p)",
            doc = "As percentile_cont, but between two neighbours it is the later one.",
            example = "SELECT percentile_disc(0.5) WITHIN GROUP (ORDER BY col)" + NUMBERS,
            gives = "4.0")
    static Aggregation ofNumbers(Invocation call) {
        call.requireCount(2, 2);
        return bind(call, 0, 1, false);
    }

    static Aggregation withinGroup(Invocation call) {
        if (call.count() != 4) {
            throw SkepException.mismatch(call.name() + " takes one fraction and one key");
        }
        return bind(call, 1, 0, Boolean.TRUE.equals(call.constant(2)));
    }

    private static Aggregation bind(Invocation call, int value, int fraction, boolean descending) {
        if (!call.type(value).isNumeric() && call.type(value) != VOID) {
            throw call.mismatch(value, "a number");
        }
        Fractions fractions = Fractions.of(call, fraction, true);
        boolean interpolates = !call.name().startsWith("percentile_disc");
        List<Type> parameters = call.types();
        if (!call.type(value).isIntegral() && call.type(value) != VOID) {
            parameters.set(value, DOUBLE);
        }
        return new Aggregation(
                parameters,
                fractions.type(),
                () -> new Adapted(new Percentiles(fractions, interpolates, descending), (given, size) ->
                        new FlatVector[] {asDoubles(given[value], size)}));
    }

    @Override
    public Type stateType() {
        return new StructType(
                List.of(new Field("counted", ValueCounts.STATE), new Field("kept", new ArrayType(DOUBLE))));
    }

    @Override
    public void grow(int groups) {
        counted.grow(groups);
        kept.grow(groups);
    }

    @Override
    public void add(int[] groups, FlatVector[] arguments, int size) {
        Elements present = new Elements(size, groups, arguments[0]);
        if (arguments[0].nulls() != null) {
            present = present.filter(i -> !arguments[0].isNull(i));
        }
        if (counted.size() <= MAX_COUNTED_VALUES) {
            counted.add(present);
        } else {
            kept.add(present.rows(), ((DoubleVector) present.values()).values(), present.count());
        }
    }

    private static FlatVector asDoubles(FlatVector numbers, int size) {
        if (!(numbers instanceof LongVector integers)) {
            return numbers;
        }
        double[] doubles = new double[size];
        for (int row = 0; row < size; row++) {
            doubles[row] = (double) integers.get(row);
        }
        return new DoubleVector(size, integers.nulls(), doubles);
    }

    @Override
    public @Nullable FlatVector slide(FlatVector[] arguments, int size, Frames frames) {
        if (frames.totalWidth() <= size) {
            return null;
        }
        SlidingRanks ranks = new SlidingRanks((DoubleVector) arguments[0], size);
        VectorBuilder out = VectorBuilder.of(fractions.type(), frames.count());
        for (int i = 0; i < frames.count(); i++) {
            ranks.moveTo(frames.starts()[i], frames.ends()[i]);
            addResult(ranks.count(), ranks::at, out);
        }
        return out.build();
    }

    @Override
    public FlatVector state(int from, int to) {
        return new StructVector(to - from, null, counted.lists(from, to), kept.lists(from, to));
    }

    @Override
    public void merge(int[] groups, FlatVector states, int size) {
        StructVector parts = (StructVector) states;
        counted.merge(groups, (ListVector) parts.field(0), size);
        kept.add(groups, (ListVector) parts.field(1), size);
    }

    @Override
    public FlatVector result(int from, int to) {
        ListVector lists = counted.lists(from, to);
        StructVector entries = (StructVector) lists.elements();
        double[] values = ((DoubleVector) entries.field(0)).values();
        long[] counts = ((LongVector) entries.field(1)).values();
        VectorBuilder out = VectorBuilder.of(fractions.type(), to - from);
        for (int i = 0; i < to - from; i++) {
            long[] keys = new long[Math.addExact(lists.length(i), kept.size(from + i))];
            if (keys.length == 0) {
                out.addNull();
                continue;
            }
            DoubleOrder.keys(values, lists.start(i), keys, 0, lists.length(i));
            int weighted = lists.length(i);
            kept.read(from + i, (part, before, count) -> DoubleOrder.keys(part, 0, keys, weighted + before, count));
            var ranks = new RadixSelect(keys, Arrays.copyOfRange(counts, lists.start(i), lists.end(i)));
            addResult(ranks.weight(), ranks::at, out);
        }
        return out.build();
    }

    private void addResult(long count, LongToDoubleFunction byRank, VectorBuilder out) {
        if (count == 0) {
            out.addNull();
        } else {
            fractions.addResult(fraction -> percentile(count - 1, byRank, fraction), out);
        }
    }

    private double percentile(long last, LongToDoubleFunction byRank, double fraction) {
        double position = (double) last * fraction;
        long below = (long) position;
        long above = (long) Math.ceil(position);
        double later = byRank.applyAsDouble(descending ? last - above : above);
        if (!interpolates || below == above) {
            return later;
        }
        double earlier = byRank.applyAsDouble(descending ? last - below : below);
        return earlier == later ? later : ((double) above - position) * earlier + (position - (double) below) * later;
    }

    @Override
    public long bytes() {
        return counted.bytes() + kept.bytes();
    }
}
