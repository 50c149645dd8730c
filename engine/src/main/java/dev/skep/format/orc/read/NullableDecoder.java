package dev.skep.format.orc.read;

import dev.skep.format.columnar.Conversion;
import dev.skep.format.columnar.Sparse;
import dev.skep.format.orc.meta.OrcType;
import dev.skep.format.orc.meta.StreamKind;
import dev.skep.vector.Vector;
import org.jspecify.annotations.Nullable;

/** A column with the stream that says which of its rows have values. */
abstract class NullableDecoder implements Decoder {
    private final StripeReader stripe;
    private final OrcType type;
    private final @Nullable ByteRuns present;
    private boolean[] nulls = new boolean[0];

    NullableDecoder(StripeReader stripe, OrcType type) {
        this.stripe = stripe;
        this.type = type;
        present = stripe.has(type, StreamKind.PRESENT) ? new ByteRuns(stripe.stream(type, StreamKind.PRESENT)) : null;
    }

    /** The rows for the next {@code values} values. */
    abstract Vector rows(int values, boolean @Nullable [] nulls, int count);

    abstract void seekValues(Positions positions, int entry);

    @Override
    public final Vector read(int count) {
        if (present == null) {
            return rows(count, null, count);
        }
        if (nulls.length < count) {
            nulls = new boolean[count];
        }
        int values = present.readClear(nulls, count);
        return rows(values, values == count ? null : nulls, count);
    }

    @Override
    public final void seek(int entry) {
        Positions positions = stripe.positions(type, entry);
        if (present != null) {
            present.seekBits(positions);
        }
        seekValues(positions, entry);
    }

    static Decoder of(StripeReader stripe, OrcType type, Values values, Conversion conversion) {
        return new NullableDecoder(stripe, type) {
            @Override
            Vector rows(int present, boolean @Nullable [] nulls, int count) {
                return Sparse.spread(conversion.apply(values.read(present)), nulls, count);
            }

            @Override
            void seekValues(Positions positions, int entry) {
                values.seek(positions, entry);
            }
        };
    }
}
