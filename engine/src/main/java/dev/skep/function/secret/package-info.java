/** Functions that hide values, by masking or by encryption. */
@NullMarked
package dev.skep.function.secret;

import org.jspecify.annotations.NullMarked;
