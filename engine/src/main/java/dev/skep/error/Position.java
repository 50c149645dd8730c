package dev.skep.error;

import java.io.Serializable;

/** A stretch of a statement's text, as character offsets; {@code end} is exclusive. */
public record Position(int start, int end) implements Serializable {}
