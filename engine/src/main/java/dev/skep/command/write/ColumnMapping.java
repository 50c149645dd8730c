package dev.skep.command.write;

import dev.skep.analyze.query.InsertTarget;
import dev.skep.command.CommandContext;
import dev.skep.command.ddl.ColumnLists;
import dev.skep.error.Position;
import dev.skep.error.SkepException;
import dev.skep.expr.Column;
import dev.skep.expr.Expr;
import dev.skep.syntax.tree.Identifier;
import dev.skep.type.Field;
import dev.skep.type.Primitive;
import dev.skep.type.Type;
import java.util.ArrayList;
import java.util.List;

/**
 * Which column of a target each value of an inserted row goes to.
 *
 * @param receivers in the order of the values
 */
public record ColumnMapping(Target target, List<Field> receivers, CommandContext context) {
    /** By a column list, or by position if it is empty. */
    public static ColumnMapping of(Target target, List<Identifier> listed, CommandContext context) {
        if (listed.isEmpty()) {
            return new ColumnMapping(target, target.columns(), context);
        }
        List<Field> receivers = new ArrayList<>();
        for (Identifier name : listed) {
            Field column = find(target, name);
            if (receivers.contains(column)) {
                throw SkepException.invalid(name.position(), "column '" + name.name() + "' is given two values");
            }
            receivers.add(column);
        }
        return new ColumnMapping(target, receivers, context);
    }

    private static Field find(Target target, Identifier name) {
        int partition = ColumnLists.indexOf(target.table().partitionColumns(), name.name());
        if (partition >= 0 && partition < target.fixed().size()) {
            throw SkepException.invalid(
                    name.position(), "'" + name.name() + "' has its value in the PARTITION clause already");
        }
        List<Field> columns = target.columns();
        return columns.get(
                ColumnLists.require(columns, name, "in table '" + target.table().name() + "'"));
    }

    /** What a VALUES list needs to know. */
    InsertTarget insertTarget() {
        List<Type> types = new ArrayList<>();
        for (Field receiver : receivers) {
            types.add(receiver.type());
        }
        return new InsertTarget(types, i -> defaultOf(receivers.get(i)));
    }

    public Expr defaultOf(Field column) {
        return new EnforcedConstraints(target.table(), context).defaultOf(column);
    }

    /** A value for each of the target's columns: the one given, in the column's type, or else its default. */
    public List<Expr> row(List<? extends Expr> given, Position position) {
        checkCount(given.size(), position);
        List<Expr> row = new ArrayList<>();
        for (Field column : target.columns()) {
            int index = receivers.indexOf(column);
            row.add(index < 0 ? defaultOf(column) : convert(given.get(index), column, position));
        }
        return row;
    }

    public void checkCount(int given, Position position) {
        if (given != receivers.size()) {
            throw SkepException.invalid(
                    position,
                    "the rows have " + given + (given == 1 ? " column" : " columns") + ", but "
                            + target.table().qualifiedName() + " takes " + receivers.size() + " here: "
                            + String.join(", ", Field.names(receivers)));
        }
    }

    /** Hive converts any primitive value that a CAST could, and a nested value only to STRING. */
    public Expr convert(Expr value, Field column, Position position) {
        Type from = value.type();
        if (from.equals(column.type())) {
            return value;
        }
        if ((from.isNested() || column.type().isNested())
                && !from.hasVoid()
                && !from.isSameAs(column.type())
                && column.type() != Primitive.STRING) {
            throw SkepException.mismatch(
                    position, "column '" + column.name() + "' is " + column.type() + ", and cannot take " + from);
        }
        try {
            return context.analyzer().calls().cast(value, column.type());
        } catch (SkepException e) {
            throw new SkepException(e.code(), position, "column '" + column.name() + "': " + e.getMessage());
        }
    }

    /** Warns when a query's column has a partition column's name, and another one stands in that column's place. */
    void warnOfMisplacedPartitions(List<Column> selected) {
        for (Field partition : target.dynamic()) {
            int place = receivers.indexOf(partition);
            for (int i = 0; i < selected.size(); i++) {
                if (selected.get(i).name().equalsIgnoreCase(partition.name())
                        && !selected.get(place).name().equalsIgnoreCase(partition.name())) {
                    context.warnings()
                            .add(
                                    ("partition column '%s' takes column %d of the SELECT (%s), not column %d, which has its"
                                                    + " name: columns go by position. To match them by name, write INSERT ... BY NAME SELECT")
                                            .formatted(
                                                    partition.name(),
                                                    place + 1,
                                                    selected.get(place).name(),
                                                    i + 1));
                }
            }
        }
    }
}
