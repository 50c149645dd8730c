/** Hive's OpenCSVSerde, and working out a table's columns from a CSV file. Uses {@code format.row}. */
@NullMarked
package dev.skep.format.csv;

import org.jspecify.annotations.NullMarked;
