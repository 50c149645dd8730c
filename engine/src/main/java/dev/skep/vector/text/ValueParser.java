package dev.skep.vector.text;

import dev.skep.type.Type;
import dev.skep.vector.BytesVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.VectorBuilder;
import java.time.ZoneId;

/** Reads values of one type that is not nested. It has no state, so threads may share it. */
public interface ValueParser {
    /** Adds the value to a builder of the type and answers true, or adds nothing if the text is no such value. */
    boolean parse(byte[] data, int from, int to, VectorBuilder out);

    /** Reads as CAST does from a string. */
    static ValueParser forCast(Type type, ZoneId zone) {
        return new PrimitiveParser(type, zone, true);
    }

    /** Reads as Hive does from a text file, which is stricter about integers, truth values, dates and timestamps. */
    static ValueParser forField(Type type, ZoneId zone) {
        return new PrimitiveParser(type, zone, false);
    }

    /** Every row of a vector, with NULL for what does not parse. */
    default FlatVector parseAll(Type type, BytesVector texts) {
        VectorBuilder out = VectorBuilder.of(type, texts.size());
        for (int row = 0; row < texts.size(); row++) {
            if (texts.isNull(row) || !parse(texts.data(), texts.start(row), texts.end(row), out)) {
                out.addNull();
            }
        }
        return out.build();
    }
}
