/** Streams rows through a user's script. Uses {@code format} and {@code plan}. */
@NullMarked
package dev.skep.exec.transform;

import org.jspecify.annotations.NullMarked;
