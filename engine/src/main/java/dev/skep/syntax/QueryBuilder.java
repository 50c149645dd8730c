package dev.skep.syntax;

import static dev.skep.syntax.Nodes.each;
import static dev.skep.syntax.Nodes.error;
import static dev.skep.syntax.Nodes.identifier;
import static dev.skep.syntax.Nodes.keyword;
import static dev.skep.syntax.Nodes.names;
import static dev.skep.syntax.Nodes.optional;
import static dev.skep.syntax.Nodes.optionalString;
import static dev.skep.syntax.Nodes.position;
import static dev.skep.syntax.Nodes.string;
import static dev.skep.syntax.Nodes.unexpected;
import static dev.skep.syntax.Nodes.wholeNumber;

import dev.skep.error.Position;
import dev.skep.syntax.HiveQlParser.CellContext;
import dev.skep.syntax.HiveQlParser.ClausesContext;
import dev.skep.syntax.HiveQlParser.CompoundContext;
import dev.skep.syntax.HiveQlParser.FromFirstContext;
import dev.skep.syntax.HiveQlParser.GroupByContext;
import dev.skep.syntax.HiveQlParser.GroupingSetContext;
import dev.skep.syntax.HiveQlParser.InsertBranchContext;
import dev.skep.syntax.HiveQlParser.LimitContext;
import dev.skep.syntax.HiveQlParser.NestedQueryContext;
import dev.skep.syntax.HiveQlParser.OrderingContext;
import dev.skep.syntax.HiveQlParser.QueryContext;
import dev.skep.syntax.HiveQlParser.RowContext;
import dev.skep.syntax.HiveQlParser.ScriptColumnContext;
import dev.skep.syntax.HiveQlParser.ScriptContext;
import dev.skep.syntax.HiveQlParser.SelectContext;
import dev.skep.syntax.HiveQlParser.SelectFirstContext;
import dev.skep.syntax.HiveQlParser.SelectItemContext;
import dev.skep.syntax.HiveQlParser.SetOperatorContext;
import dev.skep.syntax.HiveQlParser.TermContext;
import dev.skep.syntax.HiveQlParser.ValuesContext;
import dev.skep.syntax.HiveQlParser.ValuesTermContext;
import dev.skep.syntax.HiveQlParser.WithContext;
import dev.skep.syntax.tree.ColumnDefinition;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.Query;
import dev.skep.syntax.tree.QueryBody;
import dev.skep.syntax.tree.Relation;
import dev.skep.syntax.tree.Window;
import dev.skep.type.Primitive;
import dev.skep.type.Type;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.antlr.v4.runtime.CommonTokenStream;
import org.jspecify.annotations.Nullable;

/** Builds the queries of one statement. */
public final class QueryBuilder {
    private final CommonTokenStream tokens;
    private final ExpressionBuilder expressions;
    private final RelationBuilder relations;
    private final IdentityHashMap<RowContext, List<Expression>> earlyRows = new IdentityHashMap<>();

    QueryBuilder(CommonTokenStream tokens) {
        this.tokens = tokens;
        this.expressions = new ExpressionBuilder(this);
        this.relations = new RelationBuilder(this, expressions);
    }

    public ExpressionBuilder expressions() {
        return expressions;
    }

    RelationBuilder relations() {
        return relations;
    }

    public Query build(QueryContext node) {
        return build(node.with(), node.compound());
    }

    Query build(@Nullable WithContext with, CompoundContext node) {
        List<Query.Cte> ctes = with(with);
        return query(
                ctes,
                compound(node),
                node.ordering(),
                Nodes.span(position(with == null ? node : with), position(node)));
    }

    List<Query.Cte> with(@Nullable WithContext node) {
        if (node == null) {
            return List.of();
        }
        return each(
                node.cte(),
                cte -> new Query.Cte(identifier(cte.identifier()), names(cte.nameList()), build(cte.query())));
    }

    /** One INSERT of a statement that begins with FROM. */
    Query branch(List<Query.Cte> with, Relation from, InsertBranchContext node) {
        QueryBody body = select(node.select(), relations.lateralViews(from, node.lateralView()), node.clauses());
        return query(with, body, node.ordering(), position(node));
    }

    QueryBody.Values values(ValuesContext node) {
        List<RowContext> rows = node.row();
        List<@Nullable Identifier> names = new ArrayList<>();
        for (CellContext cell : rows.getFirst().cell()) {
            names.add(optional(cell.identifier(), Nodes::identifier));
        }
        return new QueryBody.Values(
                each(rows, row -> earlyRows.containsKey(row) ? earlyRows.remove(row) : row(row)),
                names,
                position(node));
    }

    /** Builds a row for {@link #values} to pick up, and lets go of its parse tree. */
    void buildEarly(RowContext node) {
        earlyRows.put(node, row(node));
        node.children = null;
    }

    List<Expression> row(RowContext node) {
        return each(
                node.cell(),
                cell -> cell.plain != null
                        ? Literals.build(cell.plain)
                        : expressions.valueOrDefault(cell.expression()));
    }

    private Query query(List<Query.Cte> with, QueryBody body, OrderingContext node, Position position) {
        var ordering = new Query.Ordering(
                expressions.sortItems(node.orderBy),
                expressions.keys(node.clusterBy),
                expressions.keys(node.distributeBy),
                expressions.sortItems(node.sortBy));
        return new Query(with, body, ordering, optional(node.limit(), QueryBuilder::limit), position);
    }

    private static Query.Limit limit(LimitContext node) {
        return new Query.Limit(node.offset == null ? 0 : wholeNumber(node.offset), wholeNumber(node.count));
    }

    private QueryBody compound(CompoundContext node) {
        List<QueryBody> terms = each(node.term(), this::term);
        List<SetOperatorContext> operators = node.setOperator();
        QueryBody result = terms.getFirst();
        int runs = 0;
        int next = 0;
        while (next < operators.size()) {
            SetOperatorContext first = operators.get(next);
            List<QueryBody> inputs = new ArrayList<>(List.of(result));
            while (next < operators.size() && sameOperator(first, operators.get(next))) {
                inputs.add(terms.get(++next));
            }
            StatementLimits.checkNesting(++runs, first.start);
            result = new QueryBody.SetOperation(
                    QueryBody.SetOperator.valueOf(keyword(first.start)), first.ALL() != null, inputs, position(first));
        }
        return result;
    }

    private static boolean sameOperator(SetOperatorContext a, SetOperatorContext b) {
        return a.start.getType() == b.start.getType() && (a.ALL() == null) == (b.ALL() == null);
    }

    private QueryBody term(TermContext term) {
        return switch (term) {
            case SelectFirstContext node ->
                select(node.select(), optional(node.from(), relations::from), node.clauses());
            case FromFirstContext node -> {
                if (node.select() == null) {
                    throw error(node.insertBranch(0).start, "an INSERT cannot be part of a query");
                }
                Relation from = relations.lateralViews(relations.from(node.from()), node.lateralView());
                yield select(node.select(), from, node.clauses());
            }
            case ValuesTermContext node -> values(node.values());
            case NestedQueryContext node -> build(node.query());
            default -> throw unexpected(term);
        };
    }

    private QueryBody select(SelectContext node, @Nullable Relation from, ClausesContext clauses) {
        return new QueryBody.Select(
                Hints.parse(tokens.getHiddenTokensToRight(node.start.getTokenIndex())),
                node.DISTINCT() != null,
                each(node.selectItems().selectItem(), this::item),
                optional(node.script(), QueryBuilder::transform),
                from,
                optional(clauses.where, expressions::build),
                optional(clauses.groupBy(), this::groupBy),
                optional(clauses.having, expressions::build),
                each(
                        clauses.namedWindow(),
                        named -> new Window.Named(identifier(named.identifier()), expressions.window(named.window()))),
                optional(clauses.qualify, expressions::build),
                position(node));
    }

    private QueryBody.Item item(SelectItemContext node) {
        Expression expression = expressions.build(node.expression());
        List<Identifier> aliases =
                node.identifier() != null ? List.of(identifier(node.identifier())) : names(node.nameList());
        if (expression instanceof Expression.Star && !aliases.isEmpty()) {
            throw error(node.stop, "'*' cannot have an alias");
        }
        return new QueryBody.Item(expression, aliases);
    }

    private QueryBody.GroupBy groupBy(GroupByContext node) {
        List<Expression> keys = expressions.keys(node.expressions());
        if (node.groupingSets() == null) {
            var kind = node.kind == null
                    ? QueryBody.GroupBy.Kind.PLAIN
                    : QueryBody.GroupBy.Kind.valueOf(keyword(node.kind));
            return new QueryBody.GroupBy(kind, keys, List.of(), position(node));
        }
        if (node.kind != null) {
            throw error(node.kind, "GROUPING SETS cannot be combined with ROLLUP or CUBE");
        }
        List<List<Expression>> sets = each(node.groupingSets().groupingSet(), this::groupingSet);
        return new QueryBody.GroupBy(QueryBody.GroupBy.Kind.SETS, keys, sets, position(node));
    }

    private List<Expression> groupingSet(GroupingSetContext node) {
        if (node.expression() == null) {
            return List.of();
        }
        Expression set = expressions.build(node.expression());
        return set instanceof Expression.Row row ? row.fields() : List.of(set);
    }

    private static QueryBody.Transform transform(ScriptContext node) {
        return new QueryBody.Transform(
                string(node.command),
                optional(node.inputFormat, StorageBuilder::rowFormat),
                optionalString(node.writer),
                node.scriptColumns() == null
                        ? List.of()
                        : each(node.scriptColumns().scriptColumn(), QueryBuilder::scriptColumn),
                optional(node.outputFormat, StorageBuilder::rowFormat),
                optionalString(node.reader),
                position(node));
    }

    private static ColumnDefinition scriptColumn(ScriptColumnContext node) {
        Type type = node.type() == null ? Primitive.STRING : TypeBuilder.build(node.type());
        return new ColumnDefinition(identifier(node.identifier()), type, null);
    }
}
