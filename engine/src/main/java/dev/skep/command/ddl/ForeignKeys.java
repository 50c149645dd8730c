package dev.skep.command.ddl;

import dev.skep.catalog.CatalogEditor;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableConstraint;
import dev.skep.command.CommandContext;
import dev.skep.error.SkepException;
import dev.skep.syntax.tree.Constraint;
import dev.skep.syntax.tree.TableName;
import dev.skep.type.Field;
import dev.skep.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What foreign keys refer to: checked when they are declared, and rewritten when that table changes. */
final class ForeignKeys {
    private ForeignKeys() {}

    /** The new form of a reference, or null if it is to be dropped. */
    interface Update {
        TableConstraint.@Nullable Parent apply(TableConstraint.Parent key);
    }

    /** The key that some columns of a table refer to, which may be in the table itself. */
    static TableConstraint.Parent parent(
            Constraint.ForeignKey key, List<String> columns, Table table, CommandContext context) {
        TableName name = key.parent();
        boolean itself = name.databaseOr(context.database()).equals(table.database())
                && name.name().equals(table.name());
        Table parent = itself ? table : context.table(name);
        List<String> referred =
                ColumnLists.requireAll(parent.allColumns(), key.parentColumns(), "in table '" + parent.name() + "'");
        boolean isKey = parent.constraints().stream()
                .anyMatch(other -> isKey(other) && Set.copyOf(other.columns()).equals(Set.copyOf(referred)));
        if (!isKey) {
            throw SkepException.invalid(
                    name.position(), referred + " is not a primary or unique key of '" + name + "'");
        }
        if (!types(table, columns).equals(types(parent, referred))) {
            throw SkepException.invalid(
                    name.position(),
                    "the foreign key has the types " + types(table, columns) + ", but the key that it refers to has "
                            + types(parent, referred));
        }
        if (itself && columns.equals(referred)) {
            throw SkepException.invalid(name.position(), "a foreign key cannot refer to its own columns");
        }
        return new TableConstraint.Parent(parent.database(), parent.name(), referred);
    }

    private static List<Type> types(Table table, List<String> names) {
        List<Field> columns = table.allColumns();
        return names.stream()
                .map(name -> ColumnLists.named(columns, name).type())
                .toList();
    }

    private static boolean isKey(TableConstraint constraint) {
        return constraint.kind() == TableConstraint.Kind.PRIMARY_KEY
                || constraint.kind() == TableConstraint.Kind.UNIQUE;
    }

    /** Rewrites the foreign keys by which other tables refer to one. */
    static void updateChildren(Table parent, Update update, CatalogEditor editor, CommandContext context) {
        for (Table child : context.catalog().children(parent)) {
            if (child.id() != parent.id() && child.view() == null) {
                editor.alter(child, withParent(child, parent, update));
            }
        }
    }

    /** One table with its foreign keys to {@code parent} rewritten. */
    static Table withParent(Table child, Table parent, Update update) {
        List<TableConstraint> kept = new ArrayList<>();
        for (TableConstraint constraint : child.constraints()) {
            TableConstraint.Parent key = constraint.parent();
            if (key == null
                    || !key.database().equals(parent.database())
                    || !key.table().equals(parent.name())) {
                kept.add(constraint);
                continue;
            }
            TableConstraint.Parent updated = update.apply(key);
            if (updated != null) {
                kept.add(constraint.withColumns(constraint.columns(), updated));
            }
        }
        return child.withConstraints(kept);
    }
}
