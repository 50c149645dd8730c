/**
 * INSERT and the statements that create a table from a query, and the steps that every write of rows shares: shaping
 * rows for a table, staging files, and committing them with their statistics. Uses {@code exec.write} and the catalog.
 */
@NullMarked
package dev.skep.command.write;

import org.jspecify.annotations.NullMarked;
