/** The operators: comparisons, logic, and arithmetic on numbers, dates and intervals. */
@NullMarked
package dev.skep.function.operator;

import org.jspecify.annotations.NullMarked;
