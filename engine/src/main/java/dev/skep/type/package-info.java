/** Hive's types, their values as Java objects, and the rules that convert between them. Uses {@code error}. */
@NullMarked
package dev.skep.type;

import org.jspecify.annotations.NullMarked;
