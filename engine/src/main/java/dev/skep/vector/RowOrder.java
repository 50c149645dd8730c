package dev.skep.vector;

import dev.skep.type.ValueOrder;

/** Compares single rows of two vectors of one type. NULL is below every value, at any depth. */
public final class RowOrder {
    private RowOrder() {}

    public static int compare(FlatVector a, int i, FlatVector b, int j) {
        return compare(a, i, b, j, false);
    }

    /** Can put NULL above every value instead. */
    public static int compare(FlatVector a, int i, FlatVector b, int j, boolean nullsAbove) {
        if (a.isNull(i) || b.isNull(j)) {
            int order = Boolean.compare(a.isNull(i), b.isNull(j));
            return nullsAbove ? order : -order;
        }
        return switch (a) {
            case LongVector x -> compareLongs(x, i, (LongVector) b, j);
            case DoubleVector x -> ValueOrder.compare(x.values[i], ((DoubleVector) b).values[j]);
            case BytesVector x -> {
                BytesVector y = (BytesVector) b;
                yield Bytes.compare(x.data, x.starts[i], x.ends[i], y.data, y.starts[j], y.ends[j]);
            }
            case ListVector x -> compareLists(x, i, (ListVector) b, j, nullsAbove);
            case StructVector x -> compareFields(x.fields, i, ((StructVector) b).fields, j, nullsAbove);
        };
    }

    /** Whether {@link #compare} gives 0; quicker for integers and strings. */
    public static boolean equal(FlatVector a, int i, FlatVector b, int j) {
        if (a.isNull(i) || b.isNull(j)) {
            return a.isNull(i) && b.isNull(j);
        }
        if (a instanceof LongVector x && b instanceof LongVector y) {
            return x.values[i] == y.values[j] && x.high(i) == y.high(j);
        }
        if (a instanceof BytesVector x && b instanceof BytesVector y) {
            return Bytes.equal(x.data, x.starts[i], x.ends[i], y.data, y.starts[j], y.ends[j]);
        }
        return compare(a, i, b, j) == 0;
    }

    /** Compares by the first column that differs. */
    public static int compare(FlatVector[] a, int i, FlatVector[] b, int j) {
        return compareFields(a, i, b, j, false);
    }

    private static int compareFields(FlatVector[] a, int i, FlatVector[] b, int j, boolean nullsAbove) {
        for (int column = 0; column < a.length; column++) {
            int order = compare(a[column], i, b[column], j, nullsAbove);
            if (order != 0) {
                return order;
            }
        }
        return 0;
    }

    private static int compareLongs(LongVector a, int i, LongVector b, int j) {
        int order = Long.compare(a.high(i), b.high(j));
        return order != 0 ? order : Long.compareUnsigned(a.values[i], b.values[j]);
    }

    private static int compareLists(ListVector a, int i, ListVector b, int j, boolean nullsAbove) {
        int shared = Math.min(a.length(i), b.length(j));
        for (int k = 0; k < shared; k++) {
            int order = compare(a.elements, a.starts[i] + k, b.elements, b.starts[j] + k, nullsAbove);
            if (order != 0) {
                return order;
            }
        }
        return Integer.compare(a.length(i), b.length(j));
    }
}
