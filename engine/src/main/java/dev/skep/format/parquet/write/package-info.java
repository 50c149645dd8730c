/** Encodes Parquet files as Hive lays them out. Uses {@code format.parquet.meta} and {@code format.columnar}. */
@NullMarked
package dev.skep.format.parquet.write;

import org.jspecify.annotations.NullMarked;
