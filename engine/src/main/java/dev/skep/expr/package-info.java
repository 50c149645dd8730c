/** Typed expressions and their one evaluator, which also folds constants. Uses {@code function}. */
@NullMarked
package dev.skep.expr;

import org.jspecify.annotations.NullMarked;
