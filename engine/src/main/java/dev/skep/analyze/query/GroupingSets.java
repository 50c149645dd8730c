package dev.skep.analyze.query;

import dev.skep.analyze.expression.Calls;
import dev.skep.analyze.scope.Analysis;
import dev.skep.analyze.subquery.EmptyGroups;
import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.expr.Coalesce;
import dev.skep.expr.Column;
import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import dev.skep.expr.Literal;
import dev.skep.plan.Aggregate;
import dev.skep.plan.Expand;
import dev.skep.plan.Join;
import dev.skep.plan.Plan;
import dev.skep.plan.Project;
import dev.skep.plan.Values;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.QueryBody;
import dev.skep.type.Primitive;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** ROLLUP, CUBE and GROUPING SETS. A set is known by its GROUPING__ID, which has a 1 for each key that it leaves out. */
final class GroupingSets {
    private static final int MOST_SETS = 1 << 16;

    private final Analysis analysis;
    private final int width;
    private final Set<Long> ids = new LinkedHashSet<>();
    private final Column id;

    GroupingSets(QueryBody.GroupBy clause, List<Expr> keys, Function<Expression, Expr> bind, Analysis analysis) {
        this.analysis = analysis;
        this.width = keys.size();
        this.id = analysis.column("grouping__id", Primitive.BIGINT);
        if (width > Long.SIZE) {
            throw SkepException.invalid(clause.position(), "grouping sets can have at most " + Long.SIZE + " keys");
        }
        switch (clause.kind()) {
            case PLAIN -> ids.add(0L);
            case ROLLUP -> IntStream.rangeClosed(0, width).forEach(omitted -> ids.add(lowBits(omitted)));
            case CUBE -> {
                if (width > Integer.numberOfTrailingZeros(MOST_SETS)) {
                    throw new SkepException(
                            ErrorCode.LIMIT_EXCEEDED,
                            clause.position(),
                            "this CUBE has more than " + MOST_SETS + " sets");
                }
                IntStream.range(0, 1 << width).forEach(each -> ids.add((long) each));
            }
            case SETS -> {
                if (clause.sets().stream().allMatch(List::isEmpty)) {
                    throw SkepException.invalid(clause.position(), "at least one grouping set must have a key");
                }
                clause.sets().forEach(set -> ids.add(idOf(set, keys, bind)));
            }
        }
    }

    /** The keys that are listed. A repeated one has a bit of its own in the id. */
    static List<Expr> keys(QueryBody.GroupBy clause, Function<Expression, Expr> bind) {
        Stream<Expr> listed = clause.keys().stream().map(bind);
        return (clause.kind() == QueryBody.GroupBy.Kind.PLAIN ? listed.distinct() : listed).toList();
    }

    Column id() {
        return id;
    }

    /** The value of {@code grouping(...)} for the keys at these positions. */
    Expr bits(List<Integer> positions, Calls calls) {
        Expr result = null;
        for (int position : positions) {
            Expr shifted = calls.scalar("shiftright", id, new Literal(Primitive.INT, (long) width - 1 - position));
            Expr bit = calls.scalar("&", shifted, Literal.bigint(1));
            result = result == null ? bit : calls.scalar("+", calls.scalar("*", result, Literal.bigint(2)), bit);
        }
        return Objects.requireNonNull(result);
    }

    /** Aggregates each row once for each set. The keys are the input's values, or NULL where a set leaves them out. */
    Plan plan(Plan input, List<Column> values, List<Column> keys, List<Aggregate.Measure> measures) {
        Set<Column> carried = new LinkedHashSet<>();
        measures.forEach(measure -> measure.arguments().forEach(argument -> Exprs.collect(argument, carried)));
        carried.removeIf(analysis::isParameter);
        List<List<Expr>> projections = new ArrayList<>();
        for (long set : ids) {
            List<Expr> row = new ArrayList<>();
            for (int i = 0; i < width; i++) {
                row.add(
                        (set & bit(i)) == 0
                                ? values.get(i)
                                : Literal.nullOf(values.get(i).type()));
            }
            row.add(Literal.bigint(set));
            row.addAll(carried);
            projections.add(row);
        }
        boolean hasTotal = ids.contains(lowBits(width));
        List<Column> groupKeys = Plan.concat(keys, List.of(hasTotal ? analysis.copy(id) : id));
        var expand = new Expand(input, Plan.concat(groupKeys, List.copyOf(carried)), projections);
        var aggregate = new Aggregate(expand, groupKeys, measures);
        return hasTotal ? withTotal(aggregate) : aggregate;
    }

    /** The empty set has its row even if the input has none, which a join with that one id supplies. */
    private Plan withTotal(Aggregate aggregate) {
        EmptyGroups.Renamed groups = EmptyGroups.rename(aggregate, analysis);
        Column found = aggregate.keys().getLast();
        Column total = analysis.copy(id);
        Plan row = new Values(List.of(total), List.of(List.of(Literal.bigint(lowBits(width)))));
        Plan joined = new Join(Join.Kind.FULL, groups.aggregate(), row, Exprs.test("=", found, total));
        List<Column> columns = new ArrayList<>(List.of(id));
        aggregate.measures().forEach(measure -> columns.add(measure.column()));
        List<Expr> values = new ArrayList<>(List.of(new Coalesce(List.of(found, total))));
        values.addAll(groups.values());
        return Project.extend(joined, columns, values);
    }

    private long idOf(List<Expression> set, List<Expr> keys, Function<Expression, Expr> bind) {
        long omitted = lowBits(width);
        for (Expression key : set) {
            int position = keys.indexOf(bind.apply(key));
            if (position < 0) {
                throw SkepException.invalid(
                        key.position(), "a key of a grouping set must also be listed after GROUP BY");
            }
            omitted &= ~bit(position);
        }
        return omitted;
    }

    private long bit(int position) {
        return 1L << (width - 1 - position);
    }

    private static long lowBits(int count) {
        return count == 0 ? 0 : -1L >>> (Long.SIZE - count);
    }
}
