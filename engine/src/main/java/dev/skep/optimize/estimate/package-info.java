/** Estimates of rows and distinct values, from statistics or else from a sample. Uses {@code optimize.scan}. */
@NullMarked
package dev.skep.optimize.estimate;

import org.jspecify.annotations.NullMarked;
