/**
 * What lies between a container, which cuts a file into records, and a SerDe, which gives a record its meaning; and the
 * warnings about records that do not fit their table. Uses {@code format}'s interfaces.
 */
@NullMarked
package dev.skep.format.row;

import org.jspecify.annotations.NullMarked;
