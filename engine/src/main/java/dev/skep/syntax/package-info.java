/**
 * From text to syntax tree: HiveQL's grammar, and the builders that turn ANTLR's parse tree
 * into the records of {@code syntax.tree}. The public ones serve the commands that read their own statement.
 * Uses {@code error} and {@code type}.
 */
@NullMarked
package dev.skep.syntax;

import org.jspecify.annotations.NullMarked;
