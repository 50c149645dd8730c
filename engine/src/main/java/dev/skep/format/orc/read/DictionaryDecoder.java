package dev.skep.format.orc.read;

import dev.skep.format.columnar.Conversion;
import dev.skep.format.columnar.Dictionary;
import dev.skep.format.orc.meta.OrcType;
import dev.skep.format.orc.meta.StreamKind;
import dev.skep.vector.BytesBuilder;
import dev.skep.vector.BytesVector;
import dev.skep.vector.Vector;
import org.jspecify.annotations.Nullable;

/** Strings as positions in a stripe's dictionary, which is converted to the table's type once. */
final class DictionaryDecoder extends NullableDecoder {
    private final Dictionary dictionary;
    private final IntegerRuns runs;
    private int[] ids = new int[0];

    DictionaryDecoder(StripeReader stripe, OrcType type, Conversion conversion) {
        super(stripe, type);
        int size = stripe.dictionarySize(type);
        StringValues entries = new StringValues(
                stripe.stream(type, StreamKind.DICTIONARY_DATA),
                stripe.integers(type, StreamKind.LENGTH, false),
                type.type());
        BytesVector read = entries.read(size);
        BytesBuilder owned = new BytesBuilder(size, 0);
        owned.addAll(read);
        dictionary = new Dictionary(conversion.apply(owned.build()));
        runs = stripe.integers(type, StreamKind.DATA, false);
    }

    @Override
    Vector rows(int values, boolean @Nullable [] nulls, int count) {
        if (ids.length < count) {
            ids = new int[count];
        }
        long[] wide = runs.read(values);
        for (int i = 0; i < values; i++) {
            ids[i] = (int) wide[i];
        }
        dictionary.check(ids, values);
        return dictionary.rows(ids, values, nulls, count);
    }

    @Override
    void seekValues(Positions positions, int entry) {
        runs.seek(positions);
    }
}
