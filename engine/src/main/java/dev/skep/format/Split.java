package dev.skep.format;

import dev.skep.storage.DataFile;
import java.io.Serializable;

/** The rows of a file that begin from byte {@code start} up to {@code end}: the unit of parallel work. */
public record Split(DataFile file, long start, long end) implements Serializable {}
