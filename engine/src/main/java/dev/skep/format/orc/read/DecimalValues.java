package dev.skep.format.orc.read;

import dev.skep.format.columnar.ByteSource;
import dev.skep.format.columnar.Corruption;
import dev.skep.type.DecimalType;
import dev.skep.vector.Bytes;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongBuilder;
import dev.skep.vector.LongVector;
import dev.skep.vector.text.Digits;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;

/** Decimals, which are varints of any length, each with a scale of its own. */
final class DecimalValues implements Decoder.Values {
    private static final long MORE_BITS = 0x8080808080808080L;
    private static final int MAX_BYTES = 20;
    private static final int MAX_SCALE = 200;

    private final OrcStream in;
    private final IntegerRuns scaleRuns;
    private final DecimalType type;
    private long[] values = new long[0];

    DecimalValues(OrcStream in, IntegerRuns scaleRuns, DecimalType type) {
        this.in = in;
        this.scaleRuns = scaleRuns;
        this.type = type;
    }

    @Override
    public FlatVector read(int count) {
        if (values.length < count + 8) {
            values = new long[count + 8];
        }
        long[] scales = scaleRuns.read(count);
        int done = 0;
        while (done < count) {
            int available = in.request(8);
            int before = done;
            done = readShort(done, count, available);
            if (done == before) {
                return readAny(done, count, scales);
            }
        }
        for (int i = 0; i < count; i++) {
            values[i] = ByteSource.unzigzag(values[i]);
        }
        return rescale(count, scales);
    }

    /**
     * Reads varints of up to eight bytes from what is loaded. Each word yields all those that end in it, so that only
     * one step in a few waits for the length of the one before.
     */
    private int readShort(int from, int count, int available) {
        byte[] data = in.data();
        long[] out = values;
        int start = in.position();
        int at = start;
        int row = from;
        for (int last = start + available - 8; at <= last && row <= count - 8; ) {
            long word = Bytes.word(data, at);
            long stops = ~word & MORE_BITS;
            if (stops == MORE_BITS) {
                for (int k = 0; k < 8; k++) {
                    out[row + k] = word >>> 8 * k & 0x7f;
                }
                row += 8;
                at += 8;
                continue;
            }
            if (stops == 0) {
                break;
            }
            at += 8 - (Long.numberOfLeadingZeros(stops) >>> 3);
            for (long digits = ~MORE_BITS; stops != 0; stops &= stops - 1) {
                long upTo = stops ^ (stops - 1);
                out[row++] = Long.compress(word, digits & upTo);
                digits &= ~upTo;
            }
        }
        while (row < count && at < start + available) {
            long word = Bytes.word(data, at);
            long stops = ~word & MORE_BITS;
            int length = (Long.numberOfTrailingZeros(stops) >>> 3) + 1;
            if (stops == 0 || at + length > start + available) {
                break;
            }
            out[row++] = Long.compress(word, ~MORE_BITS & (stops ^ (stops - 1)));
            at += length;
        }
        in.take(at - start);
        return row;
    }

    /** Hive writes 1.50 as 15 with a scale of 1. */
    private FlatVector rescale(int count, long[] scales) {
        long scale = type.scale();
        long differs = 0;
        for (int i = 0; i < count; i++) {
            differs |= scales[i] ^ scale;
        }
        for (int i = 0; differs != 0 && i < count; i++) {
            long digits = scale - scales[i];
            if (digits < 0 || digits > 18 || overflows(values[i], Digits.powerOfTen((int) digits))) {
                LongBuilder out = new LongBuilder(count);
                for (int row = 0; row < count; row++) {
                    add(values[row] >> 63, values[row], row < i ? scale : scales[row], out);
                }
                return out.build();
            }
            values[i] *= Digits.powerOfTen((int) digits);
        }
        return new LongVector(count, null, values);
    }

    private static boolean overflows(long value, long factor) {
        return Math.multiplyHigh(value, factor) != (value * factor) >> 63;
    }

    private FlatVector readAny(int done, int count, long[] scales) {
        LongBuilder out = new LongBuilder(count);
        for (int row = 0; row < done; row++) {
            long value = ByteSource.unzigzag(values[row]);
            add(value >> 63, value, scales[row], out);
        }
        for (int row = done; row < count; row++) {
            long low = 0;
            long high = 0;
            for (int shift = 0, next = 0x80; next >= 0x80; shift += 7) {
                Corruption.unless(shift < 7 * MAX_BYTES, "a decimal is too long");
                next = in.readByte();
                long digit = next & 0x7f;
                low |= shift < 64 ? digit << shift : 0;
                high |= shift >= 64 ? digit << (shift - 64) : shift == 63 ? digit >>> 1 : 0;
            }
            long sign = -(low & 1);
            add(high >>> 1 ^ sign, (low >>> 1 | high << 63) ^ sign, scales[row], out);
        }
        return out.build();
    }

    private void add(long high, long low, long scale, LongBuilder out) {
        if (scale == type.scale() && (high == low >> 63 || type.precision() > DecimalType.MAX_LONG_PRECISION)) {
            out.addWide(high, low);
            return;
        }
        Corruption.unless(-MAX_SCALE < scale && scale < MAX_SCALE, "the scale of a decimal is out of range");
        BigInteger unscaled = new LongVector(1, null, new long[] {low}, new long[] {high}).big(0);
        BigDecimal value = new BigDecimal(unscaled, (int) scale).setScale(type.scale(), RoundingMode.HALF_UP);
        if (value.precision() <= type.precision()) {
            out.add(value.unscaledValue());
        } else {
            out.addNull();
        }
    }

    @Override
    public void seek(Positions positions, int entry) {
        in.seek(positions);
        scaleRuns.seek(positions);
    }
}
