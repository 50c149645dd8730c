/** Hash joins of every kind, and the filters that they send down to scans. Uses {@code exec.spill}. */
@NullMarked
package dev.skep.exec.join;

import org.jspecify.annotations.NullMarked;
