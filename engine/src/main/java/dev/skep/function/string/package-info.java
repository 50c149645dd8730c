/** The functions of strings. They work on UTF-8 bytes, and count characters as code points. */
@NullMarked
package dev.skep.function.string;

import org.jspecify.annotations.NullMarked;
