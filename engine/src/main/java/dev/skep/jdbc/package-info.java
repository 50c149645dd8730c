/**
 * The embedded JDBC driver, for URLs of the form {@code jdbc:skep:DIR}. Runs every statement through session.
 */
@NullMarked
package dev.skep.jdbc;

import org.jspecify.annotations.NullMarked;
