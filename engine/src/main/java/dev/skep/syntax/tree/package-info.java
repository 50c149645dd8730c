/**
 * The syntax tree: sealed records that say what a statement's text says, before any name is looked up. Uses {@code
 * error} and {@code type}.
 */
@NullMarked
package dev.skep.syntax.tree;

import org.jspecify.annotations.NullMarked;
