package dev.skep.format.orc.write;

import static java.util.Objects.requireNonNull;

import dev.skep.format.columnar.Extremes;
import dev.skep.format.orc.meta.Fields.ColumnStatistics;
import dev.skep.format.orc.meta.Fields.Figures;
import dev.skep.format.orc.meta.ProtoBuilder;
import dev.skep.type.DecimalType;
import dev.skep.type.Layout;
import dev.skep.type.Primitive;
import dev.skep.type.Type;
import dev.skep.vector.Boxing;
import dev.skep.vector.BytesVector;
import dev.skep.vector.DoubleVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongVector;
import java.math.BigDecimal;

/** The statistics of one column in a stride, a stripe or a file. */
final class ColumnFigures {
    /** Longer strings would swell every index entry. */
    private static final int MAX_BOUND_BYTES = 1024;

    private final Type type;
    private final Extremes extremes = new Extremes();
    /** The sum of an integer or floating column, or the number of true values. */
    private long sum;

    private double floatingSum;
    private boolean overflowed;

    ColumnFigures(Type type) {
        this.type = type;
    }

    Extremes extremes() {
        return extremes;
    }

    /** Adds to the totals, but not to the bounds. */
    void count(FlatVector dense, int nulls) {
        int size = dense.size();
        extremes.count(size, nulls);
        if (dense instanceof DoubleVector doubles) {
            for (int i = 0; i < size; i++) {
                floatingSum += doubles.get(i);
            }
        } else if (dense instanceof BytesVector strings) {
            long total = 0;
            for (int i = 0; i < size; i++) {
                total += strings.length(i);
            }
            extremes.countBytes(total);
        } else if (type.isIntegral() || type == Primitive.BOOLEAN) {
            long[] values = ((LongVector) dense).values();
            long total = 0;
            long magnitudes = 0;
            for (int i = 0; i < size; i++) {
                total += values[i];
                magnitudes |= values[i] ^ values[i] >> 63;
            }
            // The sum is optional, so one that only might have overflowed is left out too.
            overflowed |= size > 0 && magnitudes >= Long.MAX_VALUE / size;
            addToSum(total);
        }
    }

    private void addToSum(long more) {
        long total = sum + more;
        overflowed |= ((sum ^ total) & (more ^ total)) < 0;
        sum = total;
    }

    void merge(ColumnFigures other) {
        extremes.merge(other.extremes);
        floatingSum += other.floatingSum;
        overflowed |= other.overflowed;
        addToSum(other.sum);
    }

    ProtoBuilder toProto() {
        ProtoBuilder statistics = new ProtoBuilder()
                .number(ColumnStatistics.VALUES, extremes.values())
                .number(ColumnStatistics.HAS_NULL, extremes.nulls() > 0 ? 1 : 0);
        if (type.isNested()) {
            return statistics;
        }
        ProtoBuilder figures = new ProtoBuilder();
        if (type == Primitive.BOOLEAN) {
            return statistics.message(ColumnStatistics.BUCKETS, figures.numbers(Figures.TRUE_COUNT, sum));
        }
        if (type == Primitive.BINARY) {
            return statistics.message(
                    ColumnStatistics.BINARIES, figures.signed(Figures.BINARY_LENGTH, extremes.totalBytes()));
        }
        if (extremes.hasBounds()) {
            addBound(figures, Figures.MIN, extremes.min());
            addBound(figures, Figures.MAX, extremes.max());
        } else if (extremes.values() > 0) {
            // Only NaN leaves values without bounds, and a reader that knows no better must skip nothing.
            figures.floating(Figures.MIN, Double.NEGATIVE_INFINITY).floating(Figures.MAX, Double.POSITIVE_INFINITY);
        }
        if (type.isText()) {
            return statistics.message(ColumnStatistics.STRINGS, figures.signed(Figures.SUM, extremes.totalBytes()));
        }
        if (type.layout() == Layout.DOUBLE) {
            return statistics.message(ColumnStatistics.DOUBLES, figures.floating(Figures.SUM, floatingSum));
        }
        if (type.isIntegral()) {
            return statistics.message(
                    ColumnStatistics.INTEGERS, overflowed ? figures : figures.signed(Figures.SUM, sum));
        }
        int field = type instanceof DecimalType
                ? ColumnStatistics.DECIMALS
                : type == Primitive.DATE ? ColumnStatistics.DATES : ColumnStatistics.TIMESTAMPS;
        return statistics.message(field, figures);
    }

    private void addBound(ProtoBuilder figures, int field, FlatVector bound) {
        boolean lower = field == Figures.MIN;
        if (bound instanceof DoubleVector doubles) {
            figures.floating(field, doubles.get(0));
        } else if (bound instanceof BytesVector strings) {
            if (strings.length(0) <= MAX_BOUND_BYTES) {
                figures.bytes(field, strings.copy(0));
            } else {
                figures.bytes(
                        lower ? Figures.LOWER_BOUND : Figures.UPPER_BOUND,
                        Extremes.shorten(strings.copy(0), MAX_BOUND_BYTES, lower));
            }
        } else if (type instanceof DecimalType) {
            figures.text(field, ((BigDecimal) requireNonNull(Boxing.get(type, bound, 0))).toPlainString());
        } else if (type == Primitive.TIMESTAMP || type == Primitive.TIMESTAMP_LOCAL) {
            LongVector time = (LongVector) bound;
            long millis = Boxing.seconds(time, 0) * 1000 + Boxing.nanos(time, 0) / 1_000_000;
            figures.signed(lower ? Figures.MIN_UTC : Figures.MAX_UTC, millis);
        } else {
            figures.signed(field, ((LongVector) bound).get(0));
        }
    }
}
