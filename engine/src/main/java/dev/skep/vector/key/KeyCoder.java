package dev.skep.vector.key;

import dev.skep.type.Layout;
import dev.skep.type.Type;
import dev.skep.vector.Bytes;
import dev.skep.vector.BytesBuilder;
import dev.skep.vector.BytesVector;
import dev.skep.vector.DictionaryVector;
import dev.skep.vector.DoubleBuilder;
import dev.skep.vector.DoubleVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongBuilder;
import dev.skep.vector.LongVector;
import dev.skep.vector.Vector;
import dev.skep.vector.VectorBuilder;
import java.util.Arrays;
import java.util.List;

/**
 * Gives each value of a column one long, and back. Integers, doubles and short strings are their own code. Every other
 * value is numbered in a side table, and coded in a range at the bottom of the longs that is kept for those.
 */
final class KeyCoder {
    static final long NULL = Long.MIN_VALUE;
    /** The code of a value that the side table lacks; the numbered ones follow it. */
    private static final long UNKNOWN = NULL + 1;

    private static final long FIRST_PLAIN = NULL + (1L << 32);

    private final Type type;
    private final StringTable side = new StringTable();
    /** The values of the side table, unless those are the strings themselves. */
    private final VectorBuilder sideValues;

    private final DictionaryMemo memo = new DictionaryMemo();

    KeyCoder(Type type) {
        this.type = type;
        sideValues = VectorBuilder.of(type, 0);
    }

    /** The result may be the vector's own array. */
    long[] encode(Vector column, boolean insert) {
        if (insert && type.layout() == Layout.BYTES && column instanceof DictionaryVector encoded) {
            return memo.apply(encoded, entries -> encode(entries, true));
        }
        return switch (column.flat()) {
            case LongVector longs -> encodeLongs(longs, insert);
            case DoubleVector doubles -> encodeDoubles(doubles);
            case BytesVector strings -> encodeStrings(strings, insert);
            case FlatVector nested -> {
                long[] codes = new long[nested.size()];
                for (int i = 0; i < codes.length; i++) {
                    codes[i] = nested.isNull(i) ? NULL : number(nested, i, insert);
                }
                yield codes;
            }
        };
    }

    private long[] encodeLongs(LongVector longs, boolean insert) {
        long[] values = longs.values();
        int size = longs.size();
        if (longs.nulls() == null && !longs.isWide()) {
            long min = 0;
            for (int i = 0; i < size; i++) {
                min = Math.min(min, values[i]);
            }
            if (min >= FIRST_PLAIN) {
                return values;
            }
        }
        long[] codes = new long[size];
        for (int i = 0; i < size; i++) {
            boolean plain = values[i] >= FIRST_PLAIN && longs.fitsLong(i);
            codes[i] = longs.isNull(i) ? NULL : plain ? values[i] : number(longs, i, insert);
        }
        return codes;
    }

    // The bits of NULL are those of -0.0, which is coded as 0.0.
    private static long[] encodeDoubles(DoubleVector doubles) {
        long[] codes = new long[doubles.size()];
        for (int i = 0; i < codes.length; i++) {
            codes[i] = doubles.isNull(i) ? NULL : Hashing.bits(doubles.get(i));
        }
        return codes;
    }

    private long[] encodeStrings(BytesVector strings, boolean insert) {
        byte[] data = strings.data();
        int[] starts = strings.starts();
        int[] ends = strings.ends();
        long[] codes = new long[strings.size()];
        for (int i = 0; i < codes.length; i++) {
            int length = ends[i] - starts[i];
            if (strings.isNull(i)) {
                codes[i] = NULL;
            } else {
                codes[i] =
                        length < 8 ? StringTable.pack(data, starts[i], length) : codeOf(side.idOf(strings, i, insert));
            }
        }
        return codes;
    }

    private long number(FlatVector column, int row, boolean insert) {
        FlatVector[] single = {column.slice(row, row + 1)};
        int id = side.idOf(SortKeys.encode(single, List.of(SortKeys.Direction.ASCENDING), 1), 0, insert);
        if (id == sideValues.size()) {
            sideValues.add(column, row);
        }
        return codeOf(id);
    }

    private static long codeOf(int sideId) {
        return UNKNOWN + 1 + sideId;
    }

    private static int sideId(long code) {
        return (int) (code - UNKNOWN - 1);
    }

    FlatVector decode(long[] codes) {
        if (type.layout() == Layout.LONG && Arrays.stream(codes).allMatch(code -> code >= FIRST_PLAIN)) {
            return new LongVector(codes.length, null, codes);
        }
        VectorBuilder out = VectorBuilder.of(type, codes.length);
        FlatVector numbered = type.layout() == Layout.BYTES ? side.strings() : sideValues.build();
        for (long code : codes) {
            if (code == NULL) {
                out.addNull();
            } else if (out instanceof DoubleBuilder doubles) {
                doubles.add(Double.longBitsToDouble(code));
            } else if (code < FIRST_PLAIN) {
                out.add(numbered, sideId(code));
            } else if (out instanceof BytesBuilder strings) {
                Bytes.putWord(strings.room(8), strings.position(), code);
                strings.moveTo(strings.position() + (int) (code >>> 56));
                strings.finish();
            } else {
                ((LongBuilder) out).add(code);
            }
        }
        return out.build();
    }

    long bytes() {
        return side.bytes() + sideValues.bytes();
    }
}
