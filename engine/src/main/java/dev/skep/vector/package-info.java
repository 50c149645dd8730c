/**
 * Column batches, their builders, orders and key tables, and memory accounting. Uses {@code type}.
 *
 * <p>Vectors are never changed once made. Their arrays may be longer than their size, and may point into a buffer
 * that their producer fills again for its next batch: whoever keeps rows beyond that copies them with a builder.
 */
@NullMarked
package dev.skep.vector;

import org.jspecify.annotations.NullMarked;
