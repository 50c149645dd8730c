/** Decodes Parquet files with pages of both versions. Uses {@code format.parquet.meta} and {@code format.columnar}. */
@NullMarked
package dev.skep.format.parquet.read;

import org.jspecify.annotations.NullMarked;
