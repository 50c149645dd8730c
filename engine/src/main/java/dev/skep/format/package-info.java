/** Bytes to batches and back, with one sub-package for each family of formats. Uses {@code filter} and {@code storage}. */
@NullMarked
package dev.skep.format;

import org.jspecify.annotations.NullMarked;
