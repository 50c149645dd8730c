/**
 * The annotation processor that writes the scalar functions' vector loops, and the index and reference of all
 * functions. It knows the engine's classes by name only.
 */
@NullMarked
package dev.skep.processor;

import org.jspecify.annotations.NullMarked;
