/** Decodes ORC files of versions 0.11 and 0.12. Uses {@code format.orc.meta} and {@code format.columnar}. */
@NullMarked
package dev.skep.format.orc.read;

import org.jspecify.annotations.NullMarked;
