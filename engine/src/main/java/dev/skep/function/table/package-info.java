/** Table functions, which make any number of rows of each row. */
@NullMarked
package dev.skep.function.table;

import org.jspecify.annotations.NullMarked;
