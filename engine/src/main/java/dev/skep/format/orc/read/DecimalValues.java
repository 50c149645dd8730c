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
    private static final long LOW_BITS = 0x0101010101010101L;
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
        if (values.length < count) {
            values = new long[count];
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
        return rescale(count, scales);
    }

    /** Reads varints of up to eight bytes from what is loaded, and answers the row at which it stopped. */
    private int readShort(int from, int count, int available) {
        byte[] data = in.data();
        long[] out = values;
        int start = in.position();
        int end = start + available;
        int at = start;
        int row = from;
        while (row < count && at < end) {
            long word = Bytes.word(data, at);
            long stops = ~word & MORE_BITS;
            if (stops == MORE_BITS && row <= count - 8 && at <= end - 8) {
                long signed = (word >>> 1 & (LOW_BITS * 0x3f)) ^ ((word & LOW_BITS) * 0xff);
                for (int k = 0; k < 8; k++) {
                    out[row + k] = (byte) (signed >>> (8 * k));
                }
                row += 8;
                at += 8;
                continue;
            }
            int bits = Long.numberOfTrailingZeros(stops) + 1;
            if (stops == 0 || at + (bits >>> 3) > end) {
                break;
            }
            out[row++] = join(word & (stops ^ (stops - 1)));
            // A second value from the same word halves the waiting for each length before the next load.
            stops &= stops - 1;
            int both = Long.numberOfTrailingZeros(stops) + 1;
            if (stops != 0 && row < count && at + (both >>> 3) <= end) {
                out[row++] = join((word & (stops ^ (stops - 1))) >>> bits);
                bits = both;
            }
            at += bits >>> 3;
        }
        in.take(at - start);
        return row;
    }

    /** The number in the seven low bits of each byte. {@code Long.compress} joins them too, but few processors do it in one step. */
    private static long join(long bytes) {
        long pairs = (bytes & 0x007f007f007f007fL) | (bytes & 0x7f007f007f007f00L) >>> 1;
        long quads = (pairs & 0x00003fff00003fffL) | (pairs & 0x3fff00003fff0000L) >>> 2;
        return ByteSource.unzigzag((quads & 0x0fffffffL) | quads >>> 32 << 28);
    }

    /** Writers may give 1.50 as 15 with a scale of 1. */
    private FlatVector rescale(int count, long[] scales) {
        long[] out = values;
        long differs = 0;

        long first = scales[0];
        for (int i = scaleRuns.wasConstant() ? count : 0; i < count; i++) {
            differs |= scales[i] ^ first;
        }
        if (differs == 0 && first == type.scale()) {
            return new LongVector(count, null, out);
        }
        if (differs == 0 && fits(magnitudes(out, count), first)) {
            long factor = Digits.powerOfTen((int) (type.scale() - first));
            for (int i = 0; i < count; i++) {
                out[i] *= factor;
            }
            return new LongVector(count, null, out);
        }
        for (int i = 0; i < count; i++) {
            if (!fits(out[i], scales[i])) {
                LongBuilder exact = new LongBuilder(count);
                for (int row = 0; row < count; row++) {
                    add(out[row] >> 63, out[row], row < i ? type.scale() : scales[row], exact);
                }
                return exact.build();
            }
            out[i] *= Digits.powerOfTen((int) (type.scale() - scales[i]));
        }
        return new LongVector(count, null, out);
    }

    /** A number that is no smaller than any of the values, whatever their signs. */
    private static long magnitudes(long[] values, int count) {
        long bits = 0;
        for (int i = 0; i < count; i++) {
            bits |= values[i] ^ values[i] >> 63;
        }
        return bits + 1;
    }

    /** Whether a value comes to the type's scale by a multiplication that stays within a long. */
    private boolean fits(long value, long scale) {
        long digits = type.scale() - scale;
        return 0 <= digits && digits <= 18 && !overflows(value, Digits.powerOfTen((int) digits));
    }

    private static boolean overflows(long value, long factor) {
        return Math.multiplyHigh(value, factor) != (value * factor) >> 63;
    }

    private FlatVector readAny(int done, int count, long[] scales) {
        LongBuilder out = new LongBuilder(count);
        for (int row = 0; row < done; row++) {
            add(values[row] >> 63, values[row], scales[row], out);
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
