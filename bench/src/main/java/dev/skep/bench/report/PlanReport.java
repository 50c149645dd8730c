package dev.skep.bench.report;

import dev.skep.bench.race.Answer;
import dev.skep.bench.race.Contest.Entry;
import dev.skep.bench.race.Skep;
import dev.skep.bench.race.Stopwatch;
import dev.skep.bench.race.Stopwatch.Timing;
import dev.skep.bench.suite.Workload.Query;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** How much Skep's plans depend on statistics and on the order in which tables are written, and how long they take. */
public record PlanReport(Skep plain, Skep analyzed, Stopwatch stopwatch, PrintStream out) {
    private record Row(String name, double plain, double analyzed, double reversed, double planning) {}

    /** Returns the number of queries that failed, or whose answer depended on the plan. */
    public int run(List<Query> queries) {
        stopwatch.warmUp(
                queries.stream().flatMap(query -> entries(query).stream()).toList());
        out.printf("%-8s %14s %12s %12s %12s%n", "ms", "no statistics", "analyzed", "reversed", "EXPLAIN");
        List<Row> rows = new ArrayList<>();
        for (Query query : queries) {
            try {
                Row row = measure(query);
                out.printf(
                        Locale.ROOT,
                        "%-8s %14.1f %12.1f %12.1f %12.1f%n",
                        row.name,
                        row.plain,
                        row.analyzed,
                        row.reversed,
                        row.planning);
                rows.add(row);
            } catch (Exception e) {
                out.printf(
                        "%-8s FAILED: %s%n",
                        query.name(), e.toString().lines().findFirst().orElseThrow());
            }
        }
        printWorst("without statistics: %.2fx the time with them", rows, row -> row.plain / row.analyzed);
        printWorst("reversed: %.2fx the time as written", rows, row -> row.reversed / row.plain);
        printWorst("EXPLAIN: %.1f ms", rows, Row::planning);
        return queries.size() - rows.size();
    }

    /** The query in three ways, and last its EXPLAIN. */
    private List<Entry> entries(Query query) {
        String sql = query.hiveQl();
        return List.of(
                Entry.query(plain, sql),
                Entry.query(analyzed, sql),
                Entry.query(plain, FromLists.reverse(sql)),
                Entry.query(plain, "EXPLAIN " + sql));
    }

    private Row measure(Query query) throws Exception {
        List<Timing> runs = stopwatch.time(entries(query));
        for (Timing run : runs.subList(0, 3)) {
            Optional<String> difference = inAnyColumnOrder(run).differenceFrom(inAnyColumnOrder(runs.getFirst()));
            if (difference.isPresent()) {
                throw new IllegalStateException("another plan gave " + difference.get());
            }
        }
        return new Row(
                query.name(),
                runs.get(0).millis(),
                runs.get(1).millis(),
                runs.get(2).millis(),
                runs.get(3).millis());
    }

    /** Reversing a FROM list reverses the columns of {@code SELECT *}. */
    private static Answer inAnyColumnOrder(Timing run) throws Exception {
        return new Answer(run.outcome().answer().rows().stream()
                .map(row -> row.stream().sorted().toList())
                .toList());
    }

    private void printWorst(String format, List<Row> rows, ToDoubleFunction<Row> figure) {
        rows.stream()
                .max(Comparator.comparingDouble(figure))
                .ifPresent(row ->
                        out.printf(Locale.ROOT, "worst " + format + " (%s)%n", figure.applyAsDouble(row), row.name));
    }
}
