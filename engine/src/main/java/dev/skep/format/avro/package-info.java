/**
 * Avro's object container files, with Hive's mapping between Avro schemas and its own types. Uses {@code format.sync},
 * and Jackson for the text of schemas.
 */
@NullMarked
package dev.skep.format.avro;

import org.jspecify.annotations.NullMarked;
