/** The statements that create, change and drop databases, tables, partitions, views and macros. Uses {@code catalog}. */
@NullMarked
package dev.skep.command.ddl;

import org.jspecify.annotations.NullMarked;
