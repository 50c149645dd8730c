package dev.skep.vector.key;

import dev.skep.vector.Bytes;
import dev.skep.vector.BytesVector;
import dev.skep.vector.DoubleVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.ListVector;
import dev.skep.vector.LongVector;
import dev.skep.vector.StructVector;
import dev.skep.vector.Vector;

/**
 * Well-mixed 64-bit hashes of values. Equal values hash alike whatever their encoding. Not Hive's bucket hash.
 * Stored sketches hold these hashes, so changing them changes the stored format.
 */
public final class Hashing {
    private static final long ODD = 0x9E3779B97F4A7C15L;
    private static final long NULL_HASH = 0x5851F42D4C957F2DL;

    private Hashing() {}

    public static long of(long value) {
        long x = value ^ NULL_HASH;
        return (x * ODD ^ Math.unsignedMultiplyHigh(x, ODD)) * ODD;
    }

    public static long of(byte[] data, int start, int end) {
        int length = end - start;
        if (length < 8) {
            return of(Bytes.partialWord(data, start, length) | (long) length << 56);
        }
        long hash = length;
        for (int at = start; at < end - 8; at += 8) {
            long x = hash ^ Bytes.word(data, at);
            hash = x * ODD ^ Math.unsignedMultiplyHigh(x, ODD);
        }
        return of(hash ^ Bytes.word(data, end - 8));
    }

    /** The bits of a double, with one pattern for both zeros and one for every NaN. */
    public static long bits(double value) {
        return Double.doubleToLongBits(value + 0.0);
    }

    /** One hash for each row of the columns together. */
    public static long[] of(Vector[] columns, int size) {
        long[] hashes = new long[size];
        for (Vector column : columns) {
            FlatVector flat = column.flat();
            if (flat instanceof LongVector longs && longs.nulls() == null && !longs.isWide()) {
                long[] values = longs.values();
                for (int i = 0; i < size; i++) {
                    hashes[i] = combine(hashes[i], of(values[i]));
                }
            } else {
                for (int i = 0; i < size; i++) {
                    hashes[i] = combine(hashes[i], of(flat, i));
                }
            }
        }
        return hashes;
    }

    public static long of(FlatVector vector, int row) {
        if (vector.isNull(row)) {
            return NULL_HASH;
        }
        if (vector instanceof BytesVector bytes) {
            return of(bytes.data(), bytes.start(row), bytes.end(row));
        }
        if (vector instanceof LongVector longs) {
            return of(longs.fitsLong(row) ? longs.get(row) : longs.get(row) + of(longs.high(row)));
        }
        if (vector instanceof DoubleVector doubles) {
            return of(bits(doubles.get(row)));
        }
        long hash = 0;
        if (vector instanceof ListVector lists) {
            for (int i = lists.start(row); i < lists.end(row); i++) {
                hash = combine(hash, of(lists.elements(), i));
            }
        } else if (vector instanceof StructVector structs) {
            for (int i = 0; i < structs.width(); i++) {
                hash = combine(hash, of(structs.field(i), row));
            }
        }
        return hash;
    }

    private static long combine(long hash, long next) {
        return hash * ODD + next;
    }
}
