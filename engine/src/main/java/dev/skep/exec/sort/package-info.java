/** Sorts, top-n and the partitioned sorts below windows and SORT BY. Uses {@code exec.spill}. */
@NullMarked
package dev.skep.exec.sort;

import org.jspecify.annotations.NullMarked;
