/** What Parquet's reader and writer both know: its Thrift structures, types, codecs and Bloom filters. */
@NullMarked
package dev.skep.format.parquet.meta;

import org.jspecify.annotations.NullMarked;
