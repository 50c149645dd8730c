/** Turns written expressions into typed ones. Uses {@code analyze.scope}. */
@NullMarked
package dev.skep.analyze.expression;

import org.jspecify.annotations.NullMarked;
