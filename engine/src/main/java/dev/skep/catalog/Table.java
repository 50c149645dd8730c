package dev.skep.catalog;

import dev.skep.type.Field;
import java.io.Serializable;
import java.util.List;

/** The definition of a table. */
public record Table(String database, String name, List<Field> columns, List<Field> partitionColumns)
        implements Serializable {}
