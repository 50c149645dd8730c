/** LOAD DATA. Uses {@code command.write} and {@code command.statistics}. */
@NullMarked
package dev.skep.command.load;

import org.jspecify.annotations.NullMarked;
