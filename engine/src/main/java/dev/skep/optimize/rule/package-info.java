/** Rewrites of plans, one to a file. Each keeps a node's answer and its output columns. Uses {@code optimize.estimate}. */
@NullMarked
package dev.skep.optimize.rule;

import org.jspecify.annotations.NullMarked;
