package dev.skep.catalog;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A constraint on a table. Writes enforce NOT NULL and CHECK, and fill in DEFAULT, when they are enabled.
 *
 * @param expression the HiveQL text of a CHECK or a DEFAULT
 * @param parent what a foreign key refers to
 */
public record TableConstraint(
        String name,
        Kind kind,
        List<String> columns,
        @Nullable String expression,
        @Nullable Parent parent,
        boolean enabled,
        boolean validated,
        boolean relied)
        implements Serializable {

    /** In the order in which DESCRIBE shows them. */
    public enum Kind {
        PRIMARY_KEY,
        FOREIGN_KEY,
        UNIQUE,
        NOT_NULL,
        DEFAULT,
        CHECK
    }

    /** The key of another table. */
    public record Parent(String database, String table, List<String> columns) implements Serializable {}

    public TableConstraint withColumns(List<String> newColumns, @Nullable Parent newParent) {
        return new TableConstraint(name, kind, newColumns, expression, newParent, enabled, validated, relied);
    }
}
