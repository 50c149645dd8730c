package dev.skep.command.ddl;

import static java.util.Objects.requireNonNullElse;

import dev.skep.catalog.Table;
import dev.skep.catalog.TableConstraint;
import dev.skep.command.CommandContext;
import dev.skep.error.ErrorCode;
import dev.skep.error.Position;
import dev.skep.error.SkepException;
import dev.skep.expr.Column;
import dev.skep.expr.Expr;
import dev.skep.expr.Literal;
import dev.skep.syntax.Parser;
import dev.skep.syntax.tree.Constraint;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.TableName;
import dev.skep.type.Field;
import dev.skep.type.Primitive;
import dev.skep.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Checks constraints and puts them on a table. */
final class Constraints {
    private static final int MAX_TEXT = 255;
    private static final Set<String> DEFAULT_FUNCTIONS =
            Set.of("current_date", "current_timestamp", "current_user", "surrogate_key");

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
        String expression = switch (constraint.rule()) {
            case Constraint.Default value -> checkedDefault(value, columns.getFirst(), constraint.position());
            case Constraint.Check check -> checkedCondition(check, constraint.position());
            default -> null;
        };
        if (expression != null && expression.length() > MAX_TEXT) {
            throw Refusals.invalid(
                    constraint.position(), "a DEFAULT or CHECK can be at most " + MAX_TEXT + " characters long");
        }
        TableConstraint.Parent parent =
                constraint.rule() instanceof Constraint.ForeignKey key ? parent(key, columns) : null;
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
            throw Refusals.invalid(position, "keys are not enforced. Declare this one DISABLE NOVALIDATE");
        }
        if (Boolean.TRUE.equals(constraint.validated())) {
            throw Refusals.invalid(
                    position, "existing rows are not checked against a constraint. Declare it NOVALIDATE");
        }
        if (!key && table.kind() == Table.Kind.EXTERNAL_TABLE && (enabled || kind != TableConstraint.Kind.NOT_NULL)) {
            throw Refusals.invalid(
                    position, "an external table cannot enforce constraints, as other programs write its files");
        }
        if (!key
                && (enabled || kind != TableConstraint.Kind.NOT_NULL)
                && columns.stream().anyMatch(column -> ColumnLists.indexOf(table.partitionColumns(), column) >= 0)) {
            throw Refusals.invalid(position, "a partition column cannot have a NOT NULL, DEFAULT or CHECK constraint");
        }
        for (TableConstraint other : all) {
            if (other.kind() == kind && kind == TableConstraint.Kind.PRIMARY_KEY) {
                throw Refusals.invalid(position, "table '" + table.name() + "' already has a primary key");
            }
        }
        if (kind == TableConstraint.Kind.DEFAULT) {
            all.removeIf(other -> other.kind() == kind && other.columns().equals(columns));
        }
    }

    private String name(Constraint constraint, TableConstraint.Kind kind) {
        if (constraint.name() != null) {
            String name = constraint.name().name();
            if (name.length() > MAX_TEXT) {
                throw Refusals.invalid(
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

    private String checkedDefault(Constraint.Default value, String column, Position position) {
        Type type = table.allColumns()
                .get(ColumnLists.indexOf(table.allColumns(), column))
                .type();
        Expr expression = context.analyzer().expression(value.value(), List.of());
        if (type.isNested() || !(expression instanceof Literal || isConstant(value.value()))) {
            throw Refusals.invalid(
                    position,
                    "a DEFAULT is a constant, current_date, current_timestamp, current_user() or a CAST, for a column of a primitive type");
        }
        if (!expression.type().equals(type) && expression.type() != Primitive.VOID) {
            throw new SkepException(
                    ErrorCode.TYPE_MISMATCH,
                    position,
                    "the DEFAULT of column '" + column + "' is " + expression.type() + ", not " + type
                            + ". Use a CAST");
        }
        return value.text();
    }

    private static boolean isConstant(Expression value) {
        return switch (value) {
            case Expression.NullLiteral _,
                    Expression.BooleanLiteral _,
                    Expression.NumberLiteral _,
                    Expression.StringLiteral _,
                    Expression.TypedLiteral _ -> true;
            case Expression.Operator sign
            when sign.operands().size() == 1 -> sign.operands().getFirst() instanceof Expression.NumberLiteral;
            case Expression.Cast _ -> true;
            case Expression.Call call -> DEFAULT_FUNCTIONS.contains(call.name());
            default -> false;
        };
    }

    private String checkedCondition(Constraint.Check check, Position position) {
        List<Column> columns = table.columns().stream()
                .map(field -> context.columns().create(field.name(), field.type()))
                .toList();
        Expr condition = context.analyzer().expression(check.condition(), columns);
        if (condition.type() != Primitive.BOOLEAN) {
            throw new SkepException(
                    ErrorCode.TYPE_MISMATCH, position, "a CHECK needs a boolean, not " + condition.type());
        }
        return check.text();
    }

    private TableConstraint.Parent parent(Constraint.ForeignKey key, List<String> columns) {
        TableName name = key.parent();
        boolean itself = name.databaseOr(context.database()).equals(table.database())
                && name.name().equals(table.name());
        Table parent = itself ? table.withConstraints(all) : context.table(name);
        List<String> referred =
                ColumnLists.requireAll(parent.allColumns(), key.parentColumns(), "in table '" + parent.name() + "'");
        boolean isKey = parent.constraints().stream()
                .anyMatch(other -> isKey(other) && Set.copyOf(other.columns()).equals(Set.copyOf(referred)));
        if (!isKey) {
            throw Refusals.invalid(name.position(), referred + " is not a primary or unique key of '" + name + "'");
        }
        if (!types(table, columns).equals(types(parent, referred))) {
            throw Refusals.invalid(
                    name.position(),
                    "the foreign key has the types " + types(table, columns) + ", but the key that it refers to has "
                            + types(parent, referred));
        }
        if (itself && columns.equals(referred)) {
            throw Refusals.invalid(name.position(), "a foreign key cannot refer to its own columns");
        }
        return new TableConstraint.Parent(parent.database(), parent.name(), referred);
    }

    private static List<Type> types(Table table, List<String> names) {
        List<Field> columns = table.allColumns();
        return names.stream()
                .map(name -> columns.get(ColumnLists.indexOf(columns, name)).type())
                .toList();
    }

    private static boolean isKey(TableConstraint constraint) {
        return constraint.kind() == TableConstraint.Kind.PRIMARY_KEY
                || constraint.kind() == TableConstraint.Kind.UNIQUE;
    }

    /** Refuses columns over which a CHECK would no longer work. */
    static void checkStillValid(TableConstraint constraint, Table altered, CommandContext context) {
        String text = constraint.expression();
        if (constraint.kind() == TableConstraint.Kind.CHECK && text != null) {
            try {
                new Constraints(altered, context)
                        .checkedCondition(new Constraint.Check(Parser.parseExpression(text), text), new Position(0, 0));
            } catch (SkepException e) {
                throw Refusals.invalid(
                        null,
                        "the change would break CHECK (" + text + "). First DROP CONSTRAINT " + constraint.name());
            }
        }
    }
}
