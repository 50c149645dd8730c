package dev.skep.function.aggregate;

import dev.skep.vector.FlatVector;
import org.jspecify.annotations.Nullable;

/** An accumulator that can aggregate overlapping frames in time that does not depend on their width. */
public interface Sliding {
    /** One result for each frame, or null if there is no shortcut for these. The accumulator must be new. */
    @Nullable
    FlatVector slide(FlatVector[] arguments, int size, Frames frames);
}
