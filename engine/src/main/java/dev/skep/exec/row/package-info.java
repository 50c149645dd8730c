/** The operators that look at one batch at a time. Uses {@code exec}. */
@NullMarked
package dev.skep.exec.row;

import org.jspecify.annotations.NullMarked;
