/** Functions that make and take apart arrays, maps, structs and unions. They work on whole vectors of any type. */
@NullMarked
package dev.skep.function.collection;

import org.jspecify.annotations.NullMarked;
