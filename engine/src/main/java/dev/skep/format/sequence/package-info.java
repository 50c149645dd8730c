/** Hadoop's SequenceFile, whose values are a SerDe's records and whose keys are ignored. Uses {@code format.sync}. */
@NullMarked
package dev.skep.format.sequence;

import org.jspecify.annotations.NullMarked;
