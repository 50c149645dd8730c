/** Functions that call Java methods by name. */
@NullMarked
package dev.skep.function.reflect;

import org.jspecify.annotations.NullMarked;
