package dev.skep.format.row;

import dev.skep.format.Split;
import java.util.function.Supplier;

/**
 * Where a record is: in which split, and how many lines or records into it.
 *
 * @param describe words the place as {@code file:line}, which may read the file up to the split
 */
public record Place(Split split, long index, Supplier<String> describe) {
    /** For a container whose records have no line numbers. */
    public static Place ofRecord(Split split, long index) {
        String after = split.start() == 0 ? "" : " after byte " + split.start();
        return new Place(split, index, () -> split.file().location() + ", row " + (index + 1) + after);
    }

    boolean precedes(Place other) {
        int order = split.file().location().compareTo(other.split.file().location());
        order = order != 0 ? order : Long.compare(split.start(), other.split.start());
        return order != 0 ? order < 0 : index < other.index;
    }
}
