package dev.skep.format.orc.write;

import dev.skep.format.columnar.ByteSink;
import dev.skep.format.orc.meta.StreamKind;
import dev.skep.type.DecimalType;
import dev.skep.vector.Bytes;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongVector;

/** Decimals as varints, all at the scale of their type. */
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
        LongVector values = (LongVector) dense;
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
            long spread = Long.expand(low, ~MORE_BITS);
            int more = (63 - Long.numberOfLeadingZeros(spread | 1)) >>> 3;
            Bytes.putWord(data, at, spread | (MORE_BITS & (1L << 8 * more) - 1));
            at += more + 1;
        }
        out.moveTo(at);
        scales.repeat(scale, values.size());
        return dense;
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
