/** Encodes ORC files of version 0.12. Uses {@code format.orc.meta} and {@code format.columnar}. */
@NullMarked
package dev.skep.format.orc.write;

import org.jspecify.annotations.NullMarked;
