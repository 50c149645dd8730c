package dev.skep.format;

import java.io.Serializable;
import java.util.Map;

/**
 * How a table or a partition is stored, in Hive's terms.
 *
 * @param properties the SerDe's properties together with those of the table
 */
public record StorageFormat(String serde, String inputFormat, String outputFormat, Map<String, String> properties)
        implements Serializable {}
