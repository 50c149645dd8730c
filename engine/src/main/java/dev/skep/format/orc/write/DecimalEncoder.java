package dev.skep.format.orc.write;

import dev.skep.format.columnar.ByteSink;
import dev.skep.format.orc.meta.StreamKind;
import dev.skep.type.DecimalType;
import dev.skep.vector.Bytes;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongVector;
import dev.skep.vector.text.Digits;
import java.util.Arrays;

/** Decimals as varints. Zeros that end all the fractions of a batch are left out, by giving it a smaller scale. */
final class DecimalEncoder implements ValueEncoder {
    private static final long MORE_BITS = 0x8080808080808080L;
    private static final int MAX_BYTES = 19;

    private final int scale;
    private final MarkedBytes digits = new MarkedBytes();
    private final IntegerEncoder scales = new IntegerEncoder(true);

    DecimalEncoder(DecimalType type) {
        scale = type.scale();
    }

    @Override
    public FlatVector write(FlatVector dense) {
        int zeros = sharedZeros((LongVector) dense);
        LongVector values = zeros == 0 ? (LongVector) dense : divide((LongVector) dense, Digits.powerOfTen(zeros));
        ByteSink out = digits.bytes();
        byte[] data = out.room((long) MAX_BYTES * values.size());
        int at = out.size();
        for (int row = 0; row < values.size(); row++) {
            long sign = values.high(row) >> 63;
            long low = values.get(row) << 1 ^ sign;
            long high = (values.high(row) << 1 | values.get(row) >>> 63) ^ sign;
            for (; high != 0 || low >>> 56 != 0; high >>>= 7) {
                data[at++] = (byte) (low | 0x80);
                low = low >>> 7 | high << 57;
            }
            long spread = spread(low);
            int more = (63 - Long.numberOfLeadingZeros(spread | 1)) >>> 3;
            Bytes.putWord(data, at, spread | (MORE_BITS & ((1L << (8 * more)) - 1)));
            at += more + 1;
        }
        out.moveTo(at);
        scales.repeat(scale - zeros, values.size());
        return dense;
    }

    private int sharedZeros(LongVector values) {
        int zeros = values.isWide() ? 0 : Math.min(scale, DecimalType.MAX_LONG_PRECISION);
        for (int row = 0; zeros > 0 && row < values.size(); row++) {
            while (values.get(row) % Digits.powerOfTen(zeros) != 0) {
                zeros--;
            }
        }
        return zeros;
    }

    private static LongVector divide(LongVector values, long divisor) {
        long[] quotients = new long[values.size()];
        Arrays.setAll(quotients, row -> values.get(row) / divisor);
        return new LongVector(quotients.length, null, quotients);
    }

    /** Gives each seven of 56 bits a byte. */
    private static long spread(long value) {
        long quads = (value & 0x0fffffffL) | value >>> 28 << 32;
        long pairs = (quads & 0x00003fff00003fffL) | (quads & 0x0fffc0000fffc000L) << 2;
        return (pairs & 0x007f007f007f007fL) | (pairs & 0x3f803f803f803f80L) << 1;
    }

    @Override
    public void mark() {
        digits.mark();
        scales.mark();
    }

    @Override
    public long bufferedBytes() {
        return digits.bytes().size() + scales.bufferedBytes();
    }

    @Override
    public void finish(StripeAssembler stripe) {
        stripe.add(StreamKind.DATA, digits);
        stripe.add(StreamKind.SECONDARY, scales);
    }
}
