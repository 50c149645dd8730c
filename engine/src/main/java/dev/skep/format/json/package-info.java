/**
 * Hive's and OpenX's JsonSerDe: one object on each line, read in place and only as far as columns are asked for.
 * Uses {@code format.row} and {@code format.text}.
 */
@NullMarked
package dev.skep.format.json;

import org.jspecify.annotations.NullMarked;
