/** The mathematical functions: rounding, powers, logarithms, trigonometry and random numbers. */
@NullMarked
package dev.skep.function.math;

import org.jspecify.annotations.NullMarked;
