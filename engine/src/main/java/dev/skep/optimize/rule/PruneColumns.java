package dev.skep.optimize.rule;

import dev.skep.expr.Column;
import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import dev.skep.expr.Literal;
import dev.skep.plan.Aggregate;
import dev.skep.plan.AggregateStep;
import dev.skep.plan.Distribute;
import dev.skep.plan.Expand;
import dev.skep.plan.FileScan;
import dev.skep.plan.Filter;
import dev.skep.plan.Generate;
import dev.skep.plan.Join;
import dev.skep.plan.Limit;
import dev.skep.plan.Plan;
import dev.skep.plan.Project;
import dev.skep.plan.ScanColumn;
import dev.skep.plan.Shared;
import dev.skep.plan.Sort;
import dev.skep.plan.SortKey;
import dev.skep.plan.TableScan;
import dev.skep.plan.TopN;
import dev.skep.plan.Transform;
import dev.skep.plan.Union;
import dev.skep.plan.Values;
import dev.skep.plan.Window;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Drops the columns, measures, window functions and outer joins that nothing above reads. */
public final class PruneColumns {
    private PruneColumns() {}

    public static Plan of(Plan plan) {
        return Project.keep(prune(plan, Set.copyOf(plan.output())), plan.output());
    }

    /** A plan with at least the wanted columns. */
    private static Plan prune(Plan plan, Set<Column> wanted) {
        return switch (plan) {
            case Values(var output, var rows) -> {
                int[] kept = kept(output, wanted);
                yield kept.length == output.size()
                        ? plan
                        : new Values(
                                pick(output, kept),
                                rows.stream().map(row -> pick(row, kept)).toList());
            }
            case TableScan scan ->
                new TableScan(scan.table(), scan.alias(), scanned(scan.columns(), wanted), scan.sample());
            case FileScan scan ->
                scan.with(scanned(scan.columns(), plus(wanted, List.of(scan.filter()))), scan.filter());
            case Filter filter -> filter.withInput(prune(filter.input(), plus(wanted, List.of(filter.predicate()))));
            case Project(var input, var output, var expressions) -> {
                int[] kept = kept(output, wanted);
                List<Expr> needed = pick(expressions, kept);
                yield new Project(prune(input, plus(Set.of(), needed)), pick(output, kept), needed);
            }
            case Aggregate(var input, var keys, var measures) -> {
                List<Aggregate.Measure> kept = measures.stream()
                        .filter(measure -> wanted.contains(measure.column()))
                        .toList();
                Set<Column> needed = new HashSet<>(keys);
                kept.forEach(measure -> needed.addAll(plus(Exprs.columns(measure.filter()), measure.arguments())));
                yield keys.isEmpty() && kept.isEmpty()
                        ? Values.ONE_ROW
                        : new Aggregate(prune(input, needed), keys, kept);
            }
            case Expand(var input, var output, var projections) -> {
                int[] kept = kept(output, wanted);
                List<List<Expr>> needed =
                        projections.stream().map(row -> pick(row, kept)).toList();
                yield new Expand(
                        prune(
                                input,
                                plus(
                                        Set.of(),
                                        needed.stream().flatMap(List::stream).toList())),
                        pick(output, kept),
                        needed);
            }
            case Join join when addsNothing(join, wanted) -> prune(join.left(), wanted);
            case Join join -> {
                Join.Mark mark = join.mark();
                Set<Column> needed = plus(wanted, List.of(join.condition(), mark == null ? Literal.TRUE : mark.test()));
                yield join.withInputs(List.of(only(join.left(), needed), only(join.right(), needed)));
            }
            case Window(var input, var partitionBy, var orderBy, var measures, var _) -> {
                List<Window.Measure> kept = measures.stream()
                        .filter(measure -> wanted.contains(measure.column()))
                        .toList();
                Set<Column> needed = plus(wanted, Plan.concat(partitionBy, SortKey.columns(orderBy)));
                kept.forEach(measure -> needed.addAll(plus(Set.of(), measure.arguments())));
                yield kept.isEmpty()
                        ? prune(input, wanted)
                        : new Window(only(input, needed), partitionBy, orderBy, kept);
            }
            case Generate generate -> generate.withInput(prune(generate.input(), plus(wanted, generate.arguments())));
            case Transform transform -> transform.withInput(only(transform.input(), Set.copyOf(transform.arguments())));
            case Sort sort -> sort.withInput(only(sort.input(), plus(wanted, SortKey.columns(sort.keys()))));
            case TopN top -> top.withInput(only(top.input(), plus(wanted, SortKey.columns(top.keys()))));
            case Limit limit -> limit.withInput(only(limit.input(), wanted));
            case Distribute distribute ->
                distribute.withInput(only(
                        distribute.input(),
                        plus(wanted, Plan.concat(distribute.keys(), SortKey.columns(distribute.order())))));
            case Union(var inputs, var output) -> {
                int[] kept = kept(output, wanted);
                yield new Union(
                        inputs.stream()
                                .map(input -> {
                                    List<Column> columns = pick(input.output(), kept);
                                    return Project.keep(prune(input, Set.copyOf(columns)), columns);
                                })
                                .toList(),
                        pick(output, kept));
            }
            case AggregateStep _ -> plan;
            case Shared(var id, var input, var sources, var output) -> {
                int[] kept = kept(output, wanted);
                yield new Shared(id, input, pick(sources, kept), pick(output, kept));
            }
        };
    }

    /** Whether a join gives each left row once, and nothing of its right side is read. */
    private static boolean addsNothing(Join join, Set<Column> wanted) {
        return join.kind() == Join.Kind.LEFT
                && join.right().output().stream().noneMatch(wanted::contains)
                && Uniqueness.matchesAtMostOnce(join);
    }

    /** A plan with no other columns than wanted ones, for a node that keeps or copies all that it is given. */
    private static Plan only(Plan plan, Set<Column> wanted) {
        Plan pruned = prune(plan, wanted);
        return Project.keep(
                pruned, pruned.output().stream().filter(wanted::contains).toList());
    }

    private static Set<Column> plus(Set<Column> columns, List<? extends Expr> expressions) {
        Set<Column> all = new HashSet<>(columns);
        for (Expr expression : expressions) {
            Exprs.collect(expression, all);
        }
        return all;
    }

    private static List<ScanColumn> scanned(List<ScanColumn> columns, Set<Column> wanted) {
        return pick(columns, kept(ScanColumn.columns(columns), wanted));
    }

    private static int[] kept(List<Column> output, Set<Column> wanted) {
        return IntStream.range(0, output.size())
                .filter(i -> wanted.contains(output.get(i)))
                .toArray();
    }

    private static <T> List<T> pick(List<T> items, int[] positions) {
        List<T> picked = new ArrayList<>(positions.length);
        for (int position : positions) {
            picked.add(items.get(position));
        }
        return picked;
    }
}
