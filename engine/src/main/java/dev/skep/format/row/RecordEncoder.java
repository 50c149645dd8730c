package dev.skep.format.row;

import dev.skep.format.FileEncoder;
import dev.skep.vector.Batch;
import dev.skep.vector.BytesBuilder;
import org.jspecify.annotations.Nullable;

/** Turns rows into records. */
public interface RecordEncoder {
    /**
     * Adds one value to {@code out} for each row: its record and a line feed, which a container that does not keep
     * lines leaves off.
     *
     * @return how much of the batch a reader of those lines gets back
     */
    FileEncoder.Fidelity encode(Batch batch, BytesBuilder out);

    /** A warning, once a value has held something that ends a field or a line. */
    default @Nullable String damage() {
        return null;
    }
}
