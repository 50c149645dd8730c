/** Hive's RegexSerDe, whose columns are the groups of a pattern. Uses {@code format.row}. */
@NullMarked
package dev.skep.format.regex;

import org.jspecify.annotations.NullMarked;
