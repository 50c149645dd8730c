package dev.skep.format.parquet.read;

import dev.skep.vector.FlatVector;

/** The values of one page as they are stored: integers, floating-point numbers or bytes. */
interface Values {
    /** The next values, which the caller may change, and which are good until the next call. */
    FlatVector read(int count);

    default void skip(int count) {
        read(count);
    }
}
