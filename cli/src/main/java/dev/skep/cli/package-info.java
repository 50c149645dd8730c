/**
 * The command line: options, scripts, and how rows and errors are printed. Reaches the engine through session.
 */
@NullMarked
package dev.skep.cli;

import org.jspecify.annotations.NullMarked;
