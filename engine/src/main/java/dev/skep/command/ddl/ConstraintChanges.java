package dev.skep.command.ddl;

import dev.skep.catalog.CatalogEditor;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableConstraint;
import dev.skep.command.CommandContext;
import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.syntax.tree.Alteration;
import dev.skep.syntax.tree.Identifier;
import dev.skep.type.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Keeps constraints true to their tables as those are altered, renamed and dropped. */
final class ConstraintChanges {
    private ConstraintChanges() {}

    static Table drop(Table table, Identifier name) {
        List<TableConstraint> rest = new ArrayList<>(table.constraints());
        if (!rest.removeIf(constraint -> constraint.name().equals(name.name()))) {
            throw new SkepException(
                    ErrorCode.NOT_FOUND,
                    name.position(),
                    "table '" + table.name() + "' has no constraint '" + name.name() + "'");
        }
        return table.withConstraints(rest);
    }

    /** Makes constraints follow a renamed column and go with a removed one, and adds those that CHANGE COLUMN declares. */
    static Table followColumns(
            Table before, Table after, Alteration alteration, CatalogEditor editor, CommandContext context) {
        UnaryOperator<List<String>> rename = alteration instanceof Alteration.ChangeColumn changed
                ? names -> ColumnLists.renamed(
                        names, changed.oldName().name(), changed.column().name().name())
                : names -> names;
        Set<String> present = after.allColumns().stream().map(Field::name).collect(Collectors.toSet());
        List<TableConstraint> kept = new ArrayList<>();
        for (TableConstraint constraint : before.constraints()) {
            List<String> columns = rename.apply(constraint.columns());
            if (present.containsAll(columns)) {
                new ConstraintExpressions(after, context).checkStillValid(constraint);
                kept.add(constraint.withColumns(columns, constraint.parent()));
            }
        }
        ForeignKeys.Update update = key -> present.containsAll(rename.apply(key.columns()))
                ? new TableConstraint.Parent(key.database(), key.table(), rename.apply(key.columns()))
                : null;
        ForeignKeys.updateChildren(before, update, editor, context);
        Table table = ForeignKeys.withParent(after.withConstraints(kept), before, update);
        return alteration instanceof Alteration.ChangeColumn changed
                ? Constraints.add(table, changed.constraints(), context)
                : table;
    }
}
