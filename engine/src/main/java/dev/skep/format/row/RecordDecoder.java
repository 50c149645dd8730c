package dev.skep.format.row;

import dev.skep.vector.Batch;
import dev.skep.vector.BytesVector;

/** Turns records into rows, one for each. */
public interface RecordDecoder {
    /** Takes records, which ascend in their array without overlapping, in place of the previous ones. */
    void accept(BytesVector records);

    /** The rows of some of the records, which are asked for once and in order. */
    Batch rows(int first, int count);
}
