/** The ORC format, which joins the reader and the writer below it. Uses {@code format.columnar}. */
@NullMarked
package dev.skep.format.orc;

import org.jspecify.annotations.NullMarked;
