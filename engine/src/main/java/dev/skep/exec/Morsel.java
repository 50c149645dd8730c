package dev.skep.exec;

/**
 * A run of rows that one thread takes through a pipeline, such as a split.
 *
 * @param index counts from 0 without gaps, in the order of the rows. Threads take morsels in this order
 * @param stream which output of DISTRIBUTE BY or SORT BY the rows belong to; else 0
 */
public record Morsel(int index, int stream) {}
