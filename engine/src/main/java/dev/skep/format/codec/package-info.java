/** Compressed streams as Hadoop frames them, for text files and inside SequenceFile and RCFile. Uses {@code storage}. */
@NullMarked
package dev.skep.format.codec;

import org.jspecify.annotations.NullMarked;
