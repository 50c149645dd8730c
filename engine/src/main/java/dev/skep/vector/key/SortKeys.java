package dev.skep.vector.key;

import dev.skep.vector.Bytes;
import dev.skep.vector.BytesBuilder;
import dev.skep.vector.BytesVector;
import dev.skep.vector.DoubleVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.ListVector;
import dev.skep.vector.LongVector;
import dev.skep.vector.RowOrder;
import dev.skep.vector.StructVector;
import java.io.Serializable;
import java.util.List;

/** Encodes rows as bytes whose unsigned order is the order of the rows. No key is a prefix of another. */
public final class SortKeys {
    private SortKeys() {}

    /** How one column sorts. */
    public record Direction(boolean descending, boolean nullsFirst) implements Serializable {
        public static final Direction ASCENDING = new Direction(false, true);

        /** Below zero if row {@code i} of {@code a} comes before row {@code j} of {@code b}, and above it if after. */
        public int compare(FlatVector a, int i, FlatVector b, int j) {
            int order = RowOrder.compare(a, i, b, j);
            boolean reversed = (a.isNull(i) || b.isNull(j)) ? !nullsFirst : descending;
            return reversed ? -order : order;
        }
    }

    public static BytesVector encode(FlatVector[] columns, List<Direction> directions, int size) {
        BytesBuilder out = new BytesBuilder(size, size * 8 * columns.length + 16);
        for (int row = 0; row < size; row++) {
            for (int i = 0; i < columns.length; i++) {
                write(columns[i], row, directions.get(i), out);
            }
            out.finish();
        }
        return out.build();
    }

    /** A long for each row that never falls where the row's key rises. Rows that differ may share one. */
    public static long[] ranks(FlatVector column, Direction direction) {
        int size = column.size();
        long[] ranks = column instanceof LongVector longs ? longs.saturated() : new long[size];
        if (column instanceof DoubleVector doubles) {
            for (int i = 0; i < size; i++) {
                ranks[i] = ordered(doubles.get(i));
            }
        } else if (column instanceof BytesVector bytes) {
            for (int i = 0; i < size; i++) {
                ranks[i] = leadingWord(bytes.data(), bytes.start(i), bytes.end(i));
            }
        }
        long flip = direction.descending() ? -1 : 0;
        long nullRank = direction.nullsFirst() ? Long.MIN_VALUE : Long.MAX_VALUE;
        for (int i = 0; i < size; i++) {
            ranks[i] = column.isNull(i) ? nullRank : ranks[i] ^ flip;
        }
        return ranks;
    }

    /** The first eight bytes, filled up with zeros, as a long that has their order. */
    public static long leadingWord(byte[] data, int start, int end) {
        long word = end - start >= 8 ? Bytes.word(data, start) : Bytes.partialWord(data, start, end - start);
        return Long.reverseBytes(word) ^ Long.MIN_VALUE;
    }

    /** A double as a long that has the same order. */
    public static long ordered(double value) {
        long bits = Hashing.bits(value);
        return bits ^ (bits >> 63 & Long.MAX_VALUE);
    }

    private static void write(FlatVector column, int row, Direction direction, BytesBuilder out) {
        if (column.isNull(row)) {
            out.write(direction.nullsFirst() ? 0 : 0xff);
            return;
        }
        int start = out.position();
        writeValue(column, row, out);
        if (direction.descending()) {
            byte[] data = out.room(0);
            for (int i = start; i < out.position(); i++) {
                data[i] = (byte) ~data[i];
            }
        }
    }

    /** The first byte is never 0 or 0xff, which leaves those to NULL. */
    private static void writeValue(FlatVector column, int row, BytesBuilder out) {
        if (column instanceof LongVector longs) {
            writeInteger(longs.high(row), longs.get(row), out);
        } else if (column instanceof BytesVector bytes) {
            writeBytes(bytes.data(), bytes.start(row), bytes.end(row), out);
        } else if (column instanceof DoubleVector doubles) {
            out.write(1);
            writeBigEndian(ordered(doubles.get(row)) ^ Long.MIN_VALUE, 8, out);
        } else if (column instanceof ListVector lists) {
            for (int i = lists.start(row); i < lists.end(row); i++) {
                out.write(2);
                write(lists.elements(), i, Direction.ASCENDING, out);
            }
            out.write(1);
        } else if (column instanceof StructVector structs) {
            out.write(1);
            for (int i = 0; i < structs.width(); i++) {
                write(structs.field(i), row, Direction.ASCENDING, out);
            }
        }
    }

    /** A byte for the sign and the length, then only the bytes that matter. */
    private static void writeInteger(long high, long low, BytesBuilder out) {
        long sign = high >> 63;
        int bits = high != sign
                ? 128 - Long.numberOfLeadingZeros(high ^ sign)
                : 64 - Long.numberOfLeadingZeros(low ^ sign);
        int length = (bits + 7) >> 3;
        out.write(sign == 0 ? 0x80 + length : 0x7f - length);
        if (length > 8) {
            writeBigEndian(high, length - 8, out);
        }
        writeBigEndian(low, Math.min(length, 8), out);
    }

    private static void writeBigEndian(long value, int length, BytesBuilder out) {
        Bytes.putWord(out.room(8), out.position(), Long.reverseBytes(value << (64 - 8 * length)));
        out.moveTo(out.position() + length);
    }

    /** Ends with a zero; the bytes 0 and 1 become the pairs 1 1 and 1 2. */
    private static void writeBytes(byte[] data, int start, int end, BytesBuilder out) {
        byte[] target = out.room(2L * (end - start) + 2);
        int at = out.position();
        target[at++] = 1;
        for (int i = start; i < end; i++) {
            byte b = data[i];
            if ((b & 0xfe) == 0) {
                target[at++] = 1;
                b++;
            }
            target[at++] = b;
        }
        target[at++] = 0;
        out.moveTo(at);
    }

    /** As {@link Direction#compare}, by the first column that differs. */
    public static int compare(List<Direction> directions, FlatVector[] a, int i, FlatVector[] b, int j) {
        for (int column = 0; column < a.length; column++) {
            int order = directions.get(column).compare(a[column], i, b[column], j);
            if (order != 0) {
                return order;
            }
        }
        return 0;
    }
}
