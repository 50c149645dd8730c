/** Reads JSON text in place, and the functions on it. */
@NullMarked
package dev.skep.function.json;

import org.jspecify.annotations.NullMarked;
