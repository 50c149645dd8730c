/**
 * What ORC and Parquet share: a file is a row of groups with statistics, each column of a group is decoded only when a
 * batch asks for it, and groups are encoded apart. Uses {@code format}, {@code filter} and {@code storage}.
 */
@NullMarked
package dev.skep.format.columnar;

import org.jspecify.annotations.NullMarked;
