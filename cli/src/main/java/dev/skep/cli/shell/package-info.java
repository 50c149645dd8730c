/**
 * The interactive shell: line editing, history and completion. A script loads none of it.
 */
@NullMarked
package dev.skep.cli.shell;

import org.jspecify.annotations.NullMarked;
