package dev.skep.function.aggregate;

import dev.skep.function.Accumulator;
import dev.skep.type.Type;

/** The least and the greatest value. */
final class Extremes {
    private Extremes() {}

    static Accumulator of(Type type, boolean greatest) {
        return switch (type.layout()) {
            case LONG -> new LongExtreme(type, greatest);
            case DOUBLE -> new DoubleExtreme(type, greatest);
            case BYTES, LIST, STRUCT -> new StoredExtreme(type, greatest);
        };
    }
}
