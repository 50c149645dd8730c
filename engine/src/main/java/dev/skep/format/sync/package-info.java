/**
 * What SequenceFile, RCFile and Avro share: a header that ends in 16 random bytes, which recur between blocks so that a
 * reader can start anywhere. Uses {@code format.codec} and the byte buffers of {@code format.columnar}.
 */
@NullMarked
package dev.skep.format.sync;

import org.jspecify.annotations.NullMarked;
