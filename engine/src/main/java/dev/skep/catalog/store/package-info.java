/** The ordered key-value store in SQLite that holds the catalog, and the encoding of its values. Uses {@code storage}. */
@NullMarked
package dev.skep.catalog.store;

import org.jspecify.annotations.NullMarked;
