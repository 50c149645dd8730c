package dev.skep.format.orc.meta;

/** The streams that a column can have in a stripe, in the order of their numbers. */
public enum StreamKind {
    PRESENT,
    DATA,
    LENGTH,
    DICTIONARY_DATA,
    DICTIONARY_COUNT,
    SECONDARY,
    ROW_INDEX,
    OLD_BLOOM_FILTER,
    BLOOM_FILTER
}
