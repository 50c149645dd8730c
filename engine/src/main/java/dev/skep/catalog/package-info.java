/** Databases, tables, partitions, file manifests and commits. Uses {@code stats}, {@code format} and {@code storage}. */
@NullMarked
package dev.skep.catalog;

import org.jspecify.annotations.NullMarked;
