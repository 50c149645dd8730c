package dev.skep.command.ddl;

import dev.skep.catalog.Table;
import dev.skep.error.SkepException;
import dev.skep.syntax.tree.TableName;
import java.util.Locale;

/** What a statement calls the object that it names. */
enum ObjectKind {
    TABLE,
    VIEW,
    MATERIALIZED_VIEW;

    static ObjectKind of(Table table) {
        return switch (table.kind()) {
            case MANAGED_TABLE, EXTERNAL_TABLE -> TABLE;
            case VIRTUAL_VIEW -> VIEW;
            case MATERIALIZED_VIEW -> MATERIALIZED_VIEW;
        };
    }

    /** Refuses an object of another kind. */
    void require(Table found, TableName name) {
        if (of(found) != this) {
            throw SkepException.invalid(name.position(), "'" + name + "' is a " + of(found) + ", not a " + this);
        }
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
