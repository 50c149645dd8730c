package dev.skep.syntax;

import static dev.skep.syntax.Nodes.choice;
import static dev.skep.syntax.Nodes.comment;
import static dev.skep.syntax.Nodes.error;
import static dev.skep.syntax.Nodes.identifier;
import static dev.skep.syntax.Nodes.names;
import static dev.skep.syntax.Nodes.optional;
import static dev.skep.syntax.Nodes.position;
import static dev.skep.syntax.Nodes.source;
import static dev.skep.syntax.Nodes.tableName;

import dev.skep.syntax.HiveQlParser.ColumnConstraintContext;
import dev.skep.syntax.HiveQlParser.ColumnContext;
import dev.skep.syntax.HiveQlParser.ConstraintStateContext;
import dev.skep.syntax.HiveQlParser.ExpressionContext;
import dev.skep.syntax.HiveQlParser.IdentifierContext;
import dev.skep.syntax.HiveQlParser.ReferencesContext;
import dev.skep.syntax.HiveQlParser.TableConstraintContext;
import dev.skep.syntax.tree.ColumnDefinition;
import dev.skep.syntax.tree.Constraint;
import dev.skep.syntax.tree.Identifier;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.jspecify.annotations.Nullable;

/** Builds column declarations and constraints. */
public final class ColumnDefinitionBuilder {
    private final ExpressionBuilder expressions;

    public ColumnDefinitionBuilder(ExpressionBuilder expressions) {
        this.expressions = expressions;
    }

    /** A column in a place where it cannot have a constraint. */
    public static ColumnDefinition plain(ColumnContext node) {
        if (node.columnConstraint() != null) {
            throw error(node.columnConstraint(), "a constraint cannot be declared here");
        }
        return definition(node);
    }

    /** A column, whose constraint, if it has one, is added to the list. */
    public ColumnDefinition column(ColumnContext node, List<Constraint> constraints) {
        ColumnDefinition column = definition(node);
        ColumnConstraintContext written = node.columnConstraint();
        if (written != null) {
            constraints.add(constraint(
                    written.identifier(), rule(written), List.of(column.name()), written.constraintState(), written));
        }
        return column;
    }

    public Constraint constraint(TableConstraintContext node) {
        Constraint.Rule rule;
        if (node.references() != null) {
            rule = foreignKey(node.references());
        } else if (node.CHECK() != null) {
            rule = check(node.expression());
        } else {
            rule = node.PRIMARY() != null ? new Constraint.PrimaryKey() : new Constraint.Unique();
        }
        return constraint(node.identifier(), rule, names(node.nameList()), node.constraintState(), node);
    }

    private static ColumnDefinition definition(ColumnContext node) {
        return new ColumnDefinition(
                identifier(node.identifier()), TypeBuilder.declared(node.type()), comment(node.comment()));
    }

    private Constraint.Rule rule(ColumnConstraintContext node) {
        if (node.references() != null) {
            return foreignKey(node.references());
        }
        if (node.DEFAULT() != null) {
            return new Constraint.Default(expressions.operand(node.operand()), source(node.operand()));
        }
        if (node.CHECK() != null) {
            return check(node.expression());
        }
        if (node.NULL() != null) {
            return new Constraint.NotNull();
        }
        return node.PRIMARY() != null ? new Constraint.PrimaryKey() : new Constraint.Unique();
    }

    private Constraint.Rule check(ExpressionContext node) {
        return new Constraint.Check(expressions.build(node), source(node));
    }

    private static Constraint.Rule foreignKey(ReferencesContext node) {
        return new Constraint.ForeignKey(tableName(node.tableName()), names(node.nameList()));
    }

    private static Constraint constraint(
            @Nullable IdentifierContext name,
            Constraint.Rule rule,
            List<Identifier> columns,
            ConstraintStateContext state,
            ParserRuleContext whole) {
        return new Constraint(
                optional(name, Nodes::identifier),
                rule,
                columns,
                state.ENFORCED() != null
                        ? Boolean.valueOf(state.NOT() == null)
                        : choice(state.ENABLE(), state.DISABLE()),
                choice(state.VALIDATE(), state.NOVALIDATE()),
                choice(state.RELY(), state.NORELY()),
                position(whole));
    }
}
