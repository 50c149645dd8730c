/** What a scan may use to skip parts of files. Uses {@code type} and {@code vector}. */
@NullMarked
package dev.skep.filter;

import org.jspecify.annotations.NullMarked;
