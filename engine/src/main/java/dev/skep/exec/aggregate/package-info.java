/** Grouping: a table for each thread, merged partition by partition. Uses {@code exec.spill}. */
@NullMarked
package dev.skep.exec.aggregate;

import org.jspecify.annotations.NullMarked;
