/** Hive's RCFile: groups of rows, stored column by column as text or as LazyBinary. Uses {@code format.sync}. */
@NullMarked
package dev.skep.format.rc;

import org.jspecify.annotations.NullMarked;
