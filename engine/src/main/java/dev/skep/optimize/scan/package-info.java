/** Chooses the partitions and files that a scan reads, and keeps what is known about them. Uses {@code catalog}. */
@NullMarked
package dev.skep.optimize.scan;

import org.jspecify.annotations.NullMarked;
