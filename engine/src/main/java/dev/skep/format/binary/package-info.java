/** Hive's LazyBinary encoding, of rows in SequenceFiles and of fields in RCFiles. Uses {@code format.sync}. */
@NullMarked
package dev.skep.format.binary;

import org.jspecify.annotations.NullMarked;
