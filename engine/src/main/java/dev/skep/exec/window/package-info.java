/** Computes window functions over sorted rows, many partitions at a time. Uses {@code function} and {@code plan}. */
@NullMarked
package dev.skep.exec.window;

import org.jspecify.annotations.NullMarked;
