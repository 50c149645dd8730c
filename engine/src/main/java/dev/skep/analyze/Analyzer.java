package dev.skep.analyze;

import dev.skep.analyze.expression.Binder;
import dev.skep.analyze.expression.Calls;
import dev.skep.analyze.expression.Clause;
import dev.skep.analyze.expression.Names;
import dev.skep.analyze.expression.Place;
import dev.skep.analyze.query.Block;
import dev.skep.analyze.query.FromClause;
import dev.skep.analyze.query.GuardRails;
import dev.skep.analyze.query.InsertTarget;
import dev.skep.analyze.query.Joins;
import dev.skep.analyze.query.Queries;
import dev.skep.analyze.query.SharedSource;
import dev.skep.analyze.query.SingleUses;
import dev.skep.analyze.query.UngroupedRows;
import dev.skep.analyze.query.ValuesList;
import dev.skep.analyze.scope.Analysis;
import dev.skep.analyze.scope.Environment;
import dev.skep.analyze.scope.Expansion;
import dev.skep.analyze.scope.Macro;
import dev.skep.analyze.scope.Scope;
import dev.skep.analyze.scope.Source;
import dev.skep.error.SkepException;
import dev.skep.expr.Column;
import dev.skep.expr.Columns;
import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import dev.skep.plan.Join;
import dev.skep.plan.Plan;
import dev.skep.plan.Shared;
import dev.skep.syntax.tree.ColumnDefinition;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Query;
import dev.skep.syntax.tree.QueryBody;
import dev.skep.syntax.tree.Relation;
import dev.skep.syntax.tree.Statement;
import dev.skep.type.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Analyzes the queries and expressions of one statement. */
public final class Analyzer {
    /** Expressions, and a plan that has the columns they read: that of their source, joined with their subqueries. */
    public record Bound(Plan plan, List<Expr> expressions) {}

    private final Analysis analysis;
    private final Columns columns;
    private final Block top;

    public Analyzer(Environment environment, Columns columns) {
        this.analysis = new Analysis(environment, columns);
        this.columns = columns;
        this.top = Block.top(analysis);
    }

    /** Applies functions and casts to expressions that are bound already. */
    public Calls calls() {
        return new Calls(analysis);
    }

    /** The plan of a query. Its columns have the names of the result's. */
    public Plan query(Query query) {
        return finish(List.of(Queries.plan(query, top))).getFirst();
    }

    /** As {@link #query(Query)}, except that each cell of a VALUES list is converted to its target's type. */
    public Plan query(Query query, InsertTarget target) {
        if (query.body() instanceof QueryBody.Values values && query.ordering().isEmpty() && query.limit() == null) {
            return finish(List.of(new ValuesList(top.with(query.with())).plan(values, target)))
                    .getFirst();
        }
        return query(query);
    }

    /** The columns of a query's plan under the names that a client sees, such as {@code t.a} for {@code SELECT *}. */
    public List<Field> labels(Plan query) {
        return query.output().stream()
                .map(column -> new Field(analysis.label(column), column.type()))
                .toList();
    }

    /** The text of a view's query as it is to be stored: with {@code *} listed, and tables and columns qualified. */
    public String expandedText(Query query, String text) {
        var expansion = new Expansion();
        Queries.plan(query, Block.top(analysis.expanding(expansion)));
        return expansion.apply(text, query.position().start());
    }

    /** The query of each branch of a multi-table INSERT, all reading one shared source. */
    public List<Plan> branches(Statement.MultiInsert insert) {
        Block block = top.with(insert.with());
        Block sharing = block.inserting(new SharedSource(FromClause.plan(insert.source(), block, Set.of()), analysis));
        return finish(insert.branches().stream()
                .map(branch -> Queries.plan(branch.query(), sharing))
                .toList());
    }

    /** A scalar expression over the given columns, such as a DEFAULT. */
    public Expr expression(Expression expression, List<Column> input) {
        return scalarBinder(input).bind(expression);
    }

    /** A BOOLEAN scalar expression over the given columns, such as a CHECK. */
    public Expr predicate(Expression expression, List<Column> input) {
        return scalarBinder(input).predicate(expression);
    }

    public Macro macro(List<ColumnDefinition> declared, Expression written) {
        List<Column> parameters = new ArrayList<>();
        for (ColumnDefinition parameter : declared) {
            if (parameters.stream()
                    .anyMatch(earlier -> earlier.name().equals(parameter.name().name()))) {
                throw SkepException.invalid(parameter.name().position(), "two parameters have this name");
            }
            parameters.add(columns.create(parameter.name().name(), parameter.type()));
        }
        Expr body = expression(written, parameters);
        for (int i = 0; i < parameters.size(); i++) {
            if (!Exprs.columns(body).contains(parameters.get(i))) {
                throw SkepException.invalid(declared.get(i).name().position(), "the macro does not use this parameter");
            }
        }
        return new Macro(parameters, body);
    }

    public Source from(Relation relation) {
        return FromClause.plan(relation, top, Set.of());
    }

    /** Rows that are computed once for all the plans that read them, if those are optimized together. */
    public Source shared(Source source) {
        List<Column> output = source.plan().output();
        return new Source(new Shared(analysis.uniqueNumber(), source.plan(), output, output), source.scope());
    }

    /** The rows that meet a condition, which may have subqueries. */
    public Source where(Source source, Expression condition) {
        return new Source(new UngroupedRows(top, source).where(condition), source.scope());
    }

    public Source join(Join.Kind kind, Source left, Source right, Expression on) {
        return new Joins(top).on(kind, left, right, on);
    }

    /** Expressions over a source's rows. They may have subqueries. */
    public Bound bind(Source source, List<Expression> expressions) {
        var ungrouped = new UngroupedRows(top, source);
        List<Expr> bound = ungrouped.rowBinder(Place.OTHER).bindAll(expressions);
        return new Bound(ungrouped.deferred().attach(source.plan(), bound), bound);
    }

    private Binder scalarBinder(List<Column> input) {
        return new Binder(analysis, new Names(Scope.of(null, input), null), Clause.scalar(Place.OTHER));
    }

    private List<Plan> finish(List<Plan> plans) {
        List<Plan> inlined = SingleUses.inline(plans);
        inlined.forEach(plan -> GuardRails.check(plan, analysis));
        return inlined;
    }
}
