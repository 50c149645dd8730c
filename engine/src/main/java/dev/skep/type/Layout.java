package dev.skep.type;

/** The shapes that values take in vectors. */
public enum Layout {
    /** An integer of up to 128 bits. */
    LONG,
    DOUBLE,
    BYTES,
    LIST,
    STRUCT
}
