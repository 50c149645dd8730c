/** The functions that tell of the session and the program, and those that check conditions. */
@NullMarked
package dev.skep.function.misc;

import org.jspecify.annotations.NullMarked;
