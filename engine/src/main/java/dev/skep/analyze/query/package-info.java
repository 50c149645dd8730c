/** Plans queries, one class to a clause or construct. Uses the other packages under {@code analyze}. */
@NullMarked
package dev.skep.analyze.query;

import org.jspecify.annotations.NullMarked;
