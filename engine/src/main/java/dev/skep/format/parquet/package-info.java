/** The Parquet format, which joins the reader and the writer below it. Uses {@code format.columnar}. */
@NullMarked
package dev.skep.format.parquet;

import org.jspecify.annotations.NullMarked;
