package dev.skep.function.cast;

import dev.skep.error.SkepException;
import dev.skep.type.Type;
import dev.skep.vector.BytesVector;
import dev.skep.vector.Vector;
import java.time.ZoneId;

/** Values as the text that Hive's command line prints. */
public final class Display {
    private Display() {}

    /** NULL stays NULL. */
    public static BytesVector of(Type type, Vector vector, ZoneId zone) {
        throw SkepException.notSupported("printing " + type);
    }
}
