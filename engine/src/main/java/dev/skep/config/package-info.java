/** Settings, each declared once with its type, default and description. Uses {@code error}. */
@NullMarked
package dev.skep.config;

import org.jspecify.annotations.NullMarked;
