package dev.skep.format.orc.write;

import dev.skep.vector.FlatVector;

/** Encodes the values of one column that are not NULL. */
interface ValueEncoder {
    /** Answers the values again, less any that it knows to have had before in this stride. */
    FlatVector write(FlatVector dense);

    /** Starts a stride. */
    void mark();

    long bufferedBytes();

    void finish(StripeAssembler stripe);
}
