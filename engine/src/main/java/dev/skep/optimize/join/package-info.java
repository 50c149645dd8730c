/** The order, the sides and the strategy of joins, chosen by cost. Uses {@code optimize.estimate}. */
@NullMarked
package dev.skep.optimize.join;

import org.jspecify.annotations.NullMarked;
