package dev.skep.format.columnar;

import dev.skep.vector.Bytes;
import dev.skep.vector.DoubleVector;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/** A position in a stretch of encoded bytes. Fixed-width numbers are little-endian. */
public class ByteSource {
    private static final VarHandle INT = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

    protected byte[] data;
    protected int position;
    protected int limit;

    public ByteSource(byte[] data, int from, int to) {
        this.data = data;
        this.position = from;
        this.limit = to;
    }

    /** Makes sure that {@code length} bytes lie at the position. It may change both the array and the position. */
    public final void require(long length) {
        if (length < 0 || length > limit - position) {
            refill(length);
        }
    }

    /** Brings more bytes, for a source that has more than it holds. */
    protected void refill(long length) {
        throw new Corruption("data ends in the middle of a value");
    }

    /** Moves past {@code length} bytes, and answers where in {@link #data} they begin. */
    public final int take(long length) {
        require(length);
        int start = position;
        position += (int) length;
        return start;
    }

    public final int readByte() {
        require(1);
        return data[position++] & 0xff;
    }

    /** An unsigned number of up to eight bytes. */
    public final long readFixed(int bytes) {
        int at = take(bytes);
        return bytes == 8 ? Bytes.word(data, at) : Bytes.partialWord(data, at, bytes);
    }

    public final long readVarint() {
        long value = 0;
        for (int shift = 0; shift < 70; shift += 7) {
            int next = readByte();
            value |= (next & 0x7fL) << shift;
            if (next < 0x80) {
                return value;
            }
        }
        throw new Corruption("a number is longer than ten bytes");
    }

    public final long readSignedVarint() {
        return unzigzag(readVarint());
    }

    public final byte[] readBytes(long length) {
        int at = take(length);
        return Arrays.copyOfRange(data, at, position);
    }

    /** The next {@code length} bytes as a source of their own. */
    public final ByteSource slice(long length) {
        int at = take(length);
        return new ByteSource(data, at, position);
    }

    public final byte[] data() {
        return data;
    }

    public final int position() {
        return position;
    }

    public final int remaining() {
        return limit - position;
    }

    public static long unzigzag(long value) {
        return value >>> 1 ^ -(value & 1);
    }

    /** IEEE 754 numbers of four or eight bytes. */
    public final DoubleVector readFloating(int count, boolean single) {
        int at = take((single ? 4L : 8L) * count);
        double[] values = new double[count];
        if (single) {
            for (int i = 0; i < count; i++) {
                values[i] = Float.intBitsToFloat(intAt(data, at + 4 * i));
            }
        } else {
            for (int i = 0; i < count; i++) {
                values[i] = Double.longBitsToDouble(Bytes.word(data, at + 8 * i));
            }
        }
        return new DoubleVector(count, null, values);
    }

    public static int intAt(byte[] data, int at) {
        return (int) INT.get(data, at);
    }
}
