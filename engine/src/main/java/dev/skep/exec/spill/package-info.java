/** Rows that an operator keeps, in memory while there is room and on disk after that. Uses {@code exec}. */
@NullMarked
package dev.skep.exec.spill;

import org.jspecify.annotations.NullMarked;
