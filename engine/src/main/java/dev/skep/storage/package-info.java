/** Files: their identity, listing, reading and safe replacement. Uses {@code error}. */
@NullMarked
package dev.skep.storage;

import org.jspecify.annotations.NullMarked;
