package dev.skep.syntax;

import static dev.skep.syntax.Nodes.each;
import static dev.skep.syntax.Nodes.error;
import static dev.skep.syntax.Nodes.identifier;
import static dev.skep.syntax.Nodes.identifiers;
import static dev.skep.syntax.Nodes.lowerCase;
import static dev.skep.syntax.Nodes.names;
import static dev.skep.syntax.Nodes.optional;
import static dev.skep.syntax.Nodes.position;
import static dev.skep.syntax.Nodes.properties;
import static dev.skep.syntax.Nodes.smallNumber;
import static dev.skep.syntax.Nodes.string;
import static dev.skep.syntax.Nodes.tableName;
import static dev.skep.syntax.Nodes.unexpected;
import static dev.skep.syntax.Nodes.wholeNumber;

import dev.skep.error.Position;
import dev.skep.syntax.HiveQlParser.FileRelationContext;
import dev.skep.syntax.HiveQlParser.FromContext;
import dev.skep.syntax.HiveQlParser.FunctionRelationContext;
import dev.skep.syntax.HiveQlParser.JoinContext;
import dev.skep.syntax.HiveQlParser.JoinedContext;
import dev.skep.syntax.HiveQlParser.LateralViewContext;
import dev.skep.syntax.HiveQlParser.NestedRelationContext;
import dev.skep.syntax.HiveQlParser.RelationContext;
import dev.skep.syntax.HiveQlParser.SampleContext;
import dev.skep.syntax.HiveQlParser.SourceContext;
import dev.skep.syntax.HiveQlParser.SubqueryRelationContext;
import dev.skep.syntax.HiveQlParser.TableContext;
import dev.skep.syntax.HiveQlParser.TableRelationContext;
import dev.skep.syntax.HiveQlParser.ValuesContext;
import dev.skep.syntax.HiveQlParser.ValuesRelationContext;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.Query;
import dev.skep.syntax.tree.Relation;
import java.util.List;
import org.antlr.v4.runtime.Token;

/** Builds FROM clauses. */
final class RelationBuilder {
    private final QueryBuilder queries;
    private final ExpressionBuilder expressions;

    RelationBuilder(QueryBuilder queries, ExpressionBuilder expressions) {
        this.queries = queries;
        this.expressions = expressions;
    }

    Relation from(FromContext node) {
        if (node.joined() != null) {
            return joined(node.joined());
        }
        return new Relation.UniqueJoin(
                each(
                        node.uniqueJoinInput(),
                        input -> new Relation.UniqueJoin.Input(
                                table(input.table()), input.PRESERVE() != null, expressions.list(input.expressions()))),
                position(node));
    }

    Relation source(SourceContext node) {
        return lateralViews(relation(node.relation()), node.lateralView());
    }

    Relation lateralViews(Relation input, List<LateralViewContext> views) {
        Relation result = input;
        for (LateralViewContext view : views) {
            StatementLimits.checkChain(views.size(), view);
            Identifier alias = identifier(view.identifier());
            result = view.call() != null
                    ? new Relation.LateralView(
                            result,
                            view.OUTER() != null,
                            expressions.call(view.call()),
                            alias,
                            identifiers(view.identifiers()))
                    : new Relation.LateralView(result, false, inline(view.values()), alias, names(view.nameList()));
        }
        return result;
    }

    /** LATERAL TABLE (VALUES ...) is short for a lateral view of {@code inline(array(struct(...), ...))}. */
    private Expression.Call inline(ValuesContext node) {
        Position position = position(node);
        List<Expression> rows = each(queries.values(node).rows(), row -> new Expression.Row(row, position));
        return new Expression.Call("inline", List.of(new Expression.Call("array", rows, position)), position);
    }

    private Relation joined(JoinedContext node) {
        StatementLimits.checkChain(node.getChildCount(), node);
        Relation result = source(node.source());
        for (JoinContext join : node.join()) {
            Relation right = source(join.source());
            if (join.COMMA() != null && join.getChildCount() > 2) {
                throw error(
                        join.start, "a comma takes neither ON nor USING. Write JOIN, or put the condition in WHERE");
            }
            if (right instanceof Relation.Join) {
                throw error(join.source(), "the right side of a join cannot be a join. Make it a subquery");
            }
            result = new Relation.Join(
                    kind(join),
                    result,
                    right,
                    optional(join.expression(), expressions::build),
                    names(join.nameList()),
                    position(join));
        }
        return result;
    }

    private static Relation.JoinKind kind(JoinContext node) {
        return switch (node.start.getType()) {
            case HiveQlParser.LEFT ->
                node.SEMI() != null
                        ? Relation.JoinKind.SEMI
                        : node.ANTI() != null ? Relation.JoinKind.ANTI : Relation.JoinKind.LEFT;
            case HiveQlParser.RIGHT -> Relation.JoinKind.RIGHT;
            case HiveQlParser.FULL -> Relation.JoinKind.FULL;
            default -> Relation.JoinKind.INNER;
        };
    }

    private Relation relation(RelationContext relation) {
        return switch (relation) {
            case TableRelationContext node -> table(node.table());
            case SubqueryRelationContext node ->
                new Relation.Subquery(queries.build(node.query()), identifier(node.identifier()), List.of());
            case NestedRelationContext node -> joined(node.joined());
            case ValuesRelationContext node ->
                new Relation.Subquery(
                        Query.of(queries.values(node.values())), identifier(node.identifier()), names(node.nameList()));
            case FileRelationContext node ->
                new Relation.Files(
                        string(node.start), optional(node.identifier(), Nodes::identifier), position(node.start));
            case FunctionRelationContext node ->
                new Relation.PartitionedFunction(
                        identifier(node.function),
                        relation(node.relation()),
                        node.partitioning() == null
                                ? List.of()
                                : expressions.keys(node.partitioning().expressions()),
                        expressions.order(node.partitioning()),
                        each(node.functionArgument(), argument -> expressions.build(argument.expression())),
                        optional(node.alias, Nodes::identifier));
            default -> throw unexpected(relation);
        };
    }

    private Relation.Table table(TableContext node) {
        return new Relation.Table(
                tableName(node.tableName()),
                properties(node.properties()),
                optional(node.sample(), this::sample),
                optional(node.identifier(), Nodes::identifier));
    }

    private Relation.Sample sample(SampleContext node) {
        if (node.BUCKET() != null) {
            return new Relation.Sample.Bucket(
                    smallNumber(node.NUMBER(0)),
                    smallNumber(node.NUMBER(1)),
                    expressions.list(node.expressions()),
                    position(node));
        }
        if (node.ROWS() != null) {
            return new Relation.Sample.Rows(wholeNumber(node.NUMBER(0).getSymbol()));
        }
        if (node.size != null) {
            return new Relation.Sample.Bytes(byteCount(node.size));
        }
        if (Literals.build(node.NUMBER(0).getSymbol()) instanceof Expression.NumberLiteral number
                && number.suffix().isEmpty()) {
            return new Relation.Sample.Percent(Double.parseDouble(number.digits()), position(node));
        }
        throw error(node.NUMBER(0).getSymbol(), "expected a percentage");
    }

    private static long byteCount(Token size) {
        String text = lowerCase(size);
        if (!text.matches("\\d{1,18}[bkmg]")) {
            throw error(size, "expected BUCKET, a percentage, a number of rows, or a size such as 100M");
        }
        int shift = 10 * "bkmg".indexOf(text.charAt(text.length() - 1));
        return Math.min(Long.parseLong(text.substring(0, text.length() - 1)), Long.MAX_VALUE >> shift) << shift;
    }
}
