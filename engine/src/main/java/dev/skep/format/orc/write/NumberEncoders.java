package dev.skep.format.orc.write;

import dev.skep.format.columnar.ByteSink;
import dev.skep.format.orc.meta.StreamKind;
import dev.skep.vector.DoubleVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongVector;

/** The columns whose values are all in one stream of numbers. */
final class NumberEncoders {
    private NumberEncoders() {}

    /** SMALLINT, INT, BIGINT and DATE. */
    record Integers(IntegerEncoder out) implements ValueEncoder {
        @Override
        public FlatVector write(FlatVector dense) {
            out.add(((LongVector) dense).values(), dense.size());
            return dense;
        }

        @Override
        public void mark() {
            out.mark();
        }

        @Override
        public long bufferedBytes() {
            return out.bufferedBytes();
        }

        @Override
        public void finish(StripeAssembler stripe) {
            stripe.add(StreamKind.DATA, out);
        }
    }

    /** BOOLEAN and TINYINT. */
    record Small(ByteEncoder out, boolean bits) implements ValueEncoder {
        Small(boolean bits) {
            this(new ByteEncoder(bits), bits);
        }

        @Override
        public FlatVector write(FlatVector dense) {
            long[] values = ((LongVector) dense).values();
            for (int i = 0; i < dense.size(); i++) {
                if (bits) {
                    out.addBit(values[i] != 0);
                } else {
                    out.addByte(values[i]);
                }
            }
            return dense;
        }

        @Override
        public void mark() {
            out.mark();
        }

        @Override
        public long bufferedBytes() {
            return out.bufferedBytes();
        }

        @Override
        public void finish(StripeAssembler stripe) {
            stripe.add(StreamKind.DATA, out.finish());
        }
    }

    record Floating(MarkedBytes out, boolean single) implements ValueEncoder {
        @Override
        public FlatVector write(FlatVector dense) {
            out.bytes().writeFixed(ByteSink.bits((DoubleVector) dense, single), single ? 4 : 8);
            return dense;
        }

        @Override
        public void mark() {
            out.mark();
        }

        @Override
        public long bufferedBytes() {
            return out.bytes().size();
        }

        @Override
        public void finish(StripeAssembler stripe) {
            stripe.add(StreamKind.DATA, out);
        }
    }
}
