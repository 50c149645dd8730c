/**
 * Gives a syntax tree Hive's meaning: resolves names, types expressions and builds a plan that runs as it is. Uses
 * {@code syntax}, {@code plan}, {@code catalog} and the function registry.
 */
@NullMarked
package dev.skep.analyze;

import org.jspecify.annotations.NullMarked;
