package dev.skep.plan;

import java.io.Serializable;

/** The part of a table that TABLESAMPLE reads. */
public sealed interface Sample extends Serializable {
    record Everything() implements Sample {}

    /**
     * The files that can hold bucket {@code number} (from 1) out of {@code count}, when the sample is on the table's
     * own bucket columns. Where rows must be tested as well, the analyzer adds a {@link Filter}.
     */
    record Buckets(int number, int count) implements Sample {}

    record Percent(double percent) implements Sample {}

    record Size(long bytes) implements Sample {}

    Sample EVERYTHING = new Everything();
}
