package dev.skep.command.write;

import static java.util.Objects.requireNonNull;

import dev.skep.catalog.Table;
import dev.skep.catalog.TableConstraint;
import dev.skep.command.CommandContext;
import dev.skep.config.WriteSettings;
import dev.skep.expr.Column;
import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import dev.skep.expr.Literal;
import dev.skep.syntax.Parser;
import dev.skep.type.Field;
import java.util.ArrayList;
import java.util.List;

/** What a table's enabled constraints mean for the rows that are written to it. */
public record EnforcedConstraints(Table table, CommandContext context) {
    /** A row breaks the rule if the condition is false for it. */
    record Rule(Expr condition, String message) {}

    /** The column's DEFAULT, or else NULL. */
    public Expr defaultOf(Field column) {
        for (TableConstraint constraint : table.constraints()) {
            if (constraint.kind() == TableConstraint.Kind.DEFAULT
                    && constraint.enabled()
                    && constraint.columns().contains(column.name())) {
                Expr value = context.analyzer()
                        .expression(Parser.parseExpression(requireNonNull(constraint.expression())), List.of());
                return context.analyzer().calls().cast(value, column.type());
            }
        }
        return Literal.nullOf(column.type());
    }

    /** The rules for a row that has the table's columns under their own names. */
    List<Rule> rules(List<Column> row) {
        List<Rule> rules = new ArrayList<>();
        for (TableConstraint constraint : table.constraints()) {
            if (!constraint.enabled() || !context.settings().get(WriteSettings.ENFORCE_CONSTRAINTS)) {
                continue;
            }
            if (constraint.kind() == TableConstraint.Kind.CHECK) {
                String text = requireNonNull(constraint.expression());
                rules.add(new Rule(
                        context.analyzer().predicate(Parser.parseExpression(text), row),
                        "a row breaks the constraint CHECK (" + text + ") of " + table.qualifiedName()));
            } else if (constraint.kind() == TableConstraint.Kind.NOT_NULL
                    || constraint.kind() == TableConstraint.Kind.PRIMARY_KEY) {
                for (Column column : row) {
                    if (constraint.columns().contains(column.name())) {
                        rules.add(new Rule(
                                Exprs.isNotNull(column),
                                "column '" + column.name() + "' of " + table.qualifiedName()
                                        + " is NOT NULL, but a row has NULL there"));
                    }
                }
            }
        }
        return rules;
    }
}
