/** One class or record to a statement. Uses everything but {@code session} and {@code jdbc}. */
@NullMarked
package dev.skep.command;

import org.jspecify.annotations.NullMarked;
