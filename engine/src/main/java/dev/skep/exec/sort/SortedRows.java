package dev.skep.exec.sort;

import dev.skep.vector.Batch;
import java.util.List;

/** Hands out sorted rows in stretches that follow one another, each of which any thread can load. */
interface SortedRows {
    /** Some of the rows. */
    interface Stretch {
        /** A lazy batch that stays valid. */
        Batch rows();
    }

    /** Up to {@code most} further stretches; none at the end. */
    List<Stretch> next(int most);
}
