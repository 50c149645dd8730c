/** Errors with codes and positions, and warnings. Uses nothing else of Skep. */
@NullMarked
package dev.skep.error;

import org.jspecify.annotations.NullMarked;
