/** The functions of dates, timestamps, intervals and time zones. */
@NullMarked
package dev.skep.function.time;

import org.jspecify.annotations.NullMarked;
