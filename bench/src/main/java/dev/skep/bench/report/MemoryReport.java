package dev.skep.bench.report;

import dev.skep.bench.race.Answer;
import dev.skep.bench.race.DuckDb;
import dev.skep.bench.race.SkepProcess;
import dev.skep.bench.race.SkepProcess.Lap;
import dev.skep.bench.race.SkepProcess.Report;
import dev.skep.bench.suite.Workload.Query;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Runs each query once in a process with a small heap and once in one with an ample heap, and checks both against DuckDB. */
public record MemoryReport(Path warehouse, List<String> settings, DuckDb duckDb, PrintStream out) {
    /** Returns the number of queries that failed or gave a wrong answer. */
    public int run(List<Query> queries, String smallHeap, String ampleHeap) throws Exception {
        List<String> texts = queries.stream().map(Query::hiveQl).toList();
        Report small = SkepProcess.run(smallHeap, warehouse, settings, texts);
        Report ample = SkepProcess.run(ampleHeap, warehouse, settings, texts);
        out.printf("%-8s %12s %12s %8s %10s%n", "query", smallHeap + " ms", ampleHeap + " ms", "ratio", "CPU ratio");
        int failed = 0;
        for (int i = 0; i < queries.size(); i++) {
            Answer expected = duckDb.run(queries.get(i).duckDbSql());
            List<Lap> tight = small.laps().subList(i, i + 1);
            List<Lap> roomy = ample.laps().subList(i, i + 1);
            Optional<String> fault = fault(tight.getFirst(), expected).or(() -> fault(roomy.getFirst(), expected));
            failed += fault.isPresent() ? 1 : 0;
            print(
                    queries.get(i).name(),
                    tight,
                    roomy,
                    fault.map(text -> "FAILED: " + text).orElse(""));
        }
        print("all", small.laps(), ample.laps(), failed + " failed");
        out.printf("peak resident memory: %d MB and %d MB%n", small.residentBytes() >> 20, ample.residentBytes() >> 20);
        return failed;
    }

    private static Optional<String> fault(Lap lap, Answer expected) {
        return lap.failure().isEmpty() ? new Answer(lap.rows()).differenceFrom(expected) : Optional.of(lap.failure());
    }

    private void print(String name, List<Lap> small, List<Lap> ample, String remark) {
        double tight = small.stream().mapToDouble(Lap::millis).sum();
        double roomy = ample.stream().mapToDouble(Lap::millis).sum();
        double cpu = small.stream().mapToDouble(Lap::cpuMillis).sum()
                / ample.stream().mapToDouble(Lap::cpuMillis).sum();
        out.printf(
                Locale.ROOT, "%-8s %12.0f %12.0f %8.2f %10.2f  %s%n", name, tight, roomy, tight / roomy, cpu, remark);
    }
}
