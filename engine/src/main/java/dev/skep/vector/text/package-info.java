/**
 * Single values to and from UTF-8 by Hive's rules, without allocation in the usual cases. Text formats and casts share
 * it. Uses {@code vector} and {@code type}.
 */
@NullMarked
package dev.skep.vector.text;

import org.jspecify.annotations.NullMarked;
