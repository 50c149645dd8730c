/** Makes plans fast without changing their answers, and lists the files that they read. Uses {@code plan} and {@code catalog}. */
@NullMarked
package dev.skep.optimize;

import org.jspecify.annotations.NullMarked;
