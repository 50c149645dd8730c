/** Runs a staged plan as tasks that get and give only bytes, as they would on a cluster. Uses {@code exec}. */
@NullMarked
package dev.skep.exec.staged;

import org.jspecify.annotations.NullMarked;
