/** The functions that exist only over a window: their signatures. {@code exec.window} computes them. */
@NullMarked
package dev.skep.function.window;

import org.jspecify.annotations.NullMarked;
