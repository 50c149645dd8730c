/** Reads the files of a scan as morsels. Uses {@code exec} and {@code format}. */
@NullMarked
package dev.skep.exec.scan;

import org.jspecify.annotations.NullMarked;
