/** What names can refer to while a statement is analyzed. Uses no other part of {@code analyze}. */
@NullMarked
package dev.skep.analyze.scope;

import org.jspecify.annotations.NullMarked;
