package dev.skep.format.parquet.read;

import dev.skep.format.columnar.ByteSource;
import dev.skep.format.columnar.Corruption;
import dev.skep.format.parquet.meta.Physical;
import dev.skep.vector.BytesVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongVector;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Values that lie one after another. Strings are slices of the page itself. */
final class PlainValues implements Values {
    private final Physical physical;
    private final int width;
    private ByteSource in = new ByteSource(new byte[0], 0, 0);
    private long[] numbers = new long[0];
    private int[] starts = new int[0];
    private int[] ends = new int[0];
    private int bits;
    private int bitsLeft;

    PlainValues(LeafType type) {
        physical = type.physical();
        width = type.width();
    }

    PlainValues from(ByteSource page) {
        in = page;
        bitsLeft = 0;
        return this;
    }

    @Override
    public FlatVector read(int count) {
        return switch (physical) {
            case BOOLEAN -> truths(count);
            case INT32, INT64 -> integers(count);
            case FLOAT, DOUBLE -> in.readFloating(count, physical == Physical.FLOAT);
            case BYTE_ARRAY -> strings(count);
            case INT96, FIXED_BYTE_ARRAY -> fixedStrings(count);
        };
    }

    @Override
    public void skip(int count) {
        if (width > 0) {
            in.take((long) width * count);
        } else {
            read(count);
        }
    }

    private LongVector truths(int count) {
        long[] out = numbers(count);
        for (int i = 0; i < count; i++) {
            if (bitsLeft == 0) {
                bits = in.readByte();
                bitsLeft = 8;
            }
            out[i] = bits & 1;
            bits >>>= 1;
            bitsLeft--;
        }
        return new LongVector(count, null, out);
    }

    private LongVector integers(int count) {
        int at = in.take((long) width * count);
        byte[] data = in.data();
        long[] out = numbers(count);
        if (width == 8) {
            ByteBuffer.wrap(data, at, 8 * count)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asLongBuffer()
                    .get(out, 0, count);
        } else {
            for (int i = 0; i < count; i++) {
                out[i] = ByteSource.intAt(data, at + 4 * i);
            }
        }
        return new LongVector(count, null, out);
    }

    private BytesVector strings(int count) {
        in.require(4L * count);
        reserveSlices(count);
        byte[] data = in.data();
        int at = in.position();
        int signs = 0;
        for (int i = 0; i < count; i++) {
            int length = ByteSource.intAt(data, at);
            starts[i] = at + 4;
            at += 4 + length;
            ends[i] = at;
            signs |= length | at;
        }
        Corruption.unless(signs >= 0, "a string has a negative length");
        in.take(at - in.position());
        return new BytesVector(count, null, data, starts, ends);
    }

    private BytesVector fixedStrings(int count) {
        int at = in.take((long) width * count);
        reserveSlices(count);
        for (int i = 0; i < count; i++) {
            starts[i] = at + i * width;
            ends[i] = at + (i + 1) * width;
        }
        return new BytesVector(count, null, in.data(), starts, ends);
    }

    private long[] numbers(int count) {
        if (numbers.length < count) {
            numbers = new long[count];
        }
        return numbers;
    }

    private void reserveSlices(int count) {
        if (starts.length < count) {
            starts = new int[count];
            ends = new int[count];
        }
    }
}
