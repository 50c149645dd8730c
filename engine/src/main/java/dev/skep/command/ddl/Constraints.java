package dev.skep.command.ddl;

import static java.util.Objects.requireNonNullElse;

import dev.skep.catalog.Table;
import dev.skep.catalog.TableConstraint;
import dev.skep.command.CommandContext;
import dev.skep.error.ErrorCode;
import dev.skep.error.Position;
import dev.skep.error.SkepException;
import dev.skep.syntax.tree.Constraint;
import java.util.ArrayList;
import java.util.List;

/** Checks constraints and puts them on a table. */
final class Constraints {
    private static final int MAX_TEXT = 255;

    private final CommandContext context;
    private final Table table;
    private final List<TableConstraint> all;

    private Constraints(Table table, CommandContext context) {
        this.context = context;
        this.table = table;
        this.all = new ArrayList<>(table.constraints());
    }

    static Table add(Table table, List<Constraint> added, CommandContext context) {
        if (added.isEmpty()) {
            return table;
        }
        Constraints constraints = new Constraints(table, context);
        // A foreign key may refer to a key that the same statement declares after it.
        for (boolean foreign : new boolean[] {false, true}) {
            for (Constraint constraint : added) {
                if (constraint.rule() instanceof Constraint.ForeignKey == foreign) {
                    constraints.add(constraint);
                }
            }
        }
        return table.withConstraints(constraints.all);
    }

    private void add(Constraint constraint) {
        List<String> columns =
                ColumnLists.requireAll(table.allColumns(), constraint.columns(), "in table '" + table.name() + "'");
        TableConstraint.Kind kind = kindOf(constraint.rule());
        boolean enabled = requireNonNullElse(constraint.enabled(), true);
        checkAllowed(constraint, kind, enabled, columns);
        if (kind == TableConstraint.Kind.DEFAULT) {
            all.removeIf(other -> other.kind() == kind && other.columns().equals(columns));
        }
        var expressions = new ConstraintExpressions(table, context);
        String expression = switch (constraint.rule()) {
            case Constraint.Default value ->
                expressions.checkedDefault(value, columns.getFirst(), constraint.position());
            case Constraint.Check check -> expressions.checkedCondition(check, constraint.position());
            default -> null;
        };
        if (expression != null && expression.length() > MAX_TEXT) {
            throw SkepException.invalid(
                    constraint.position(), "a DEFAULT or CHECK can be at most " + MAX_TEXT + " characters long");
        }
        TableConstraint.Parent parent = constraint.rule() instanceof Constraint.ForeignKey key
                ? ForeignKeys.parent(key, columns, table.withConstraints(all), context)
                : null;
        all.add(new TableConstraint(
                name(constraint, kind),
                kind,
                columns,
                expression,
                parent,
                enabled,
                false,
                requireNonNullElse(constraint.rely(), enabled)));
    }

    private static TableConstraint.Kind kindOf(Constraint.Rule rule) {
        return switch (rule) {
            case Constraint.PrimaryKey _ -> TableConstraint.Kind.PRIMARY_KEY;
            case Constraint.ForeignKey _ -> TableConstraint.Kind.FOREIGN_KEY;
            case Constraint.Unique _ -> TableConstraint.Kind.UNIQUE;
            case Constraint.NotNull _ -> TableConstraint.Kind.NOT_NULL;
            case Constraint.Default _ -> TableConstraint.Kind.DEFAULT;
            case Constraint.Check _ -> TableConstraint.Kind.CHECK;
        };
    }

    private void checkAllowed(Constraint constraint, TableConstraint.Kind kind, boolean enabled, List<String> columns) {
        Position position = constraint.position();
        boolean key = kind == TableConstraint.Kind.PRIMARY_KEY
                || kind == TableConstraint.Kind.FOREIGN_KEY
                || kind == TableConstraint.Kind.UNIQUE;
        if (key && enabled) {
            throw SkepException.invalid(position, "keys are not enforced. Declare this one DISABLE NOVALIDATE");
        }
        if (Boolean.TRUE.equals(constraint.validated())) {
            throw SkepException.invalid(
                    position, "existing rows are not checked against a constraint. Declare it NOVALIDATE");
        }
        if (!key && table.kind() == Table.Kind.EXTERNAL_TABLE && (enabled || kind != TableConstraint.Kind.NOT_NULL)) {
            throw SkepException.invalid(
                    position, "an external table cannot enforce constraints, as other programs write its files");
        }
        if (!key
                && (enabled || kind != TableConstraint.Kind.NOT_NULL)
                && columns.stream().anyMatch(column -> ColumnLists.indexOf(table.partitionColumns(), column) >= 0)) {
            throw SkepException.invalid(
                    position, "a partition column cannot have a NOT NULL, DEFAULT or CHECK constraint");
        }
        if (kind == TableConstraint.Kind.PRIMARY_KEY && all.stream().anyMatch(other -> other.kind() == kind)) {
            throw SkepException.invalid(position, "table '" + table.name() + "' already has a primary key");
        }
    }

    private String name(Constraint constraint, TableConstraint.Kind kind) {
        if (constraint.name() != null) {
            String name = constraint.name().name();
            if (name.length() > MAX_TEXT) {
                throw SkepException.invalid(
                        constraint.position(), "a constraint's name can be at most " + MAX_TEXT + " characters long");
            }
            if (all.stream().anyMatch(other -> other.name().equals(name))) {
                throw new SkepException(
                        ErrorCode.ALREADY_EXISTS, constraint.position(), "constraint '" + name + "' already exists");
            }
            return name;
        }
        String prefix = switch (kind) {
            case PRIMARY_KEY -> "pk";
            case FOREIGN_KEY -> "fk";
            case UNIQUE -> "uk";
            case NOT_NULL -> "nn";
            case DEFAULT -> "dc";
            case CHECK -> "ck";
        };
        return prefix + "_" + Integer.toUnsignedString(Long.hashCode(table.id())) + "_"
                + context.functions().now().toEpochMilli() + "_" + all.size();
    }
}
