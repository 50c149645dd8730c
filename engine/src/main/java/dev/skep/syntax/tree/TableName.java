package dev.skep.syntax.tree;

import dev.skep.error.Position;
import org.jspecify.annotations.Nullable;

/** The name of a table or view in lower case, and its database if one was written. */
public record TableName(@Nullable String database, String name, Position position) {
    /** The database that was written, or else the given current one. */
    public String databaseOr(String current) {
        return database == null ? current : database;
    }

    @Override
    public String toString() {
        return database == null ? name : database + "." + name;
    }
}
