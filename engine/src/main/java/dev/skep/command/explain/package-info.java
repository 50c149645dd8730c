/**
 * EXPLAIN: the plan that would run, in the forms that Hive prints. May use all that command may.
 */
@NullMarked
package dev.skep.command.explain;

import org.jspecify.annotations.NullMarked;
