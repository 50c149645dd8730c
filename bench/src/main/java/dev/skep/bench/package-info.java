/**
 * The benchmark command. It reaches Skep only as users do: through JDBC and the launcher.
 */
@NullMarked
package dev.skep.bench;

import org.jspecify.annotations.NullMarked;
