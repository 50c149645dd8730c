package dev.skep.format.orc.write;

import dev.skep.format.columnar.ByteSink;
import java.util.ArrayList;
import java.util.List;

/**
 * A stream before compression.
 *
 * @param marks for each stride, the offset at which it begins, and then what a reader must skip in the run there
 */
record MarkedBytes(ByteSink bytes, List<int[]> marks) {
    MarkedBytes() {
        this(new ByteSink(), new ArrayList<>());
    }

    /** Starts a stride in a stream without runs. */
    void mark() {
        marks.add(new int[] {bytes.size()});
    }
}
