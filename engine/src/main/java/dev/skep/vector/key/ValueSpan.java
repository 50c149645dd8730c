package dev.skep.vector.key;

import dev.skep.vector.BytesVector;
import dev.skep.vector.DoubleVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongSet;
import dev.skep.vector.LongVector;
import dev.skep.vector.RowOrder;
import org.jspecify.annotations.Nullable;

/** Some values that are not NULL. Their least and greatest are looked for once, when someone first asks. */
public final class ValueSpan {
    private final FlatVector values;
    private @Nullable Ends ends;

    /** Two rows of a vector. Of equal values, they are the first. */
    record Ends(FlatVector vector, int least, int greatest) {}

    public ValueSpan(FlatVector values) {
        this.values = values;
    }

    public FlatVector values() {
        return values;
    }

    /** There must be a value. */
    Ends ends() {
        if (ends == null) {
            ends = switch (values) {
                case LongVector longs when !longs.isWide() -> ofLongs(longs);
                case DoubleVector doubles -> ofDoubles(doubles);
                case BytesVector strings -> ExtremeStrings.of(strings);
                default -> compareAll(values);
            };
        }
        return ends;
    }

    /** For values that fit a long, of which there must be one. */
    public LongSet range() {
        Ends rows = ends();
        LongVector longs = (LongVector) rows.vector;
        return LongSet.between(longs.get(rows.least), longs.get(rows.greatest));
    }

    private static Ends ofLongs(LongVector longs) {
        LongSet range = LongSet.spanning(longs.values(), longs.size());
        return new Ends(new LongVector(2, null, new long[] {range.min(), range.max()}), 0, 1);
    }

    private static Ends ofDoubles(DoubleVector doubles) {
        double[] data = doubles.values();
        double least = Double.POSITIVE_INFINITY;
        double greatest = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < doubles.size(); i++) {
            least = Math.min(least, data[i]);
            greatest = Math.max(greatest, data[i]);
        }
        if (Double.isNaN(least)) {
            return compareAll(doubles);
        }
        return new Ends(new DoubleVector(2, null, new double[] {first(data, least), first(data, greatest)}), 0, 1);
    }

    /** The two zeros are equal, but do not print alike. */
    private static double first(double[] data, double value) {
        int row = 0;
        while (value == 0 && data[row] != 0) {
            row++;
        }
        return value == 0 ? data[row] : value;
    }

    private static Ends compareAll(FlatVector values) {
        int least = 0;
        int greatest = 0;
        for (int row = 1; row < values.size(); row++) {
            least = RowOrder.compare(values, row, values, least) < 0 ? row : least;
            greatest = RowOrder.compare(values, row, values, greatest) > 0 ? row : greatest;
        }
        return new Ends(values, least, greatest);
    }
}
