/** Rules that group rows early, so that the dear steps above see fewer of them. Uses {@code optimize.estimate}. */
@NullMarked
package dev.skep.optimize.aggregate;

import org.jspecify.annotations.NullMarked;
