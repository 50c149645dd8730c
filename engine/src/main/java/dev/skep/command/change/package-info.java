/**
 * Statements that change rows by rewriting the files that hold them: UPDATE, DELETE, MERGE and CONCATENATE. Uses {@code
 * command.write}.
 */
@NullMarked
package dev.skep.command.change;

import org.jspecify.annotations.NullMarked;
