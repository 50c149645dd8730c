/** Turns subqueries, correlated or not, into joins. Uses {@code analyze.scope}. */
@NullMarked
package dev.skep.analyze.subquery;

import org.jspecify.annotations.NullMarked;
