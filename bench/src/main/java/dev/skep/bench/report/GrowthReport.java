package dev.skep.bench.report;

import dev.skep.bench.race.SkepProcess;
import dev.skep.bench.race.SkepProcess.Lap;
import dev.skep.bench.race.SkepProcess.Report;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** Times the same statements on tables of some partitions or files, and of ten times as many. Each size has its own process. */
public record GrowthReport(Path scratch, List<String> settings, String heap, PrintStream out) {
    private static final int FACTOR = 10;
    /** How often a quick statement is run; its median counts. */
    private static final int REPEATS = 41;

    /** @param answer the first value of its result, or empty if that is not checked */
    private record Step(String name, String sql, int runs, String answer) {
        Step(String name, String sql) {
            this(name, sql, 1, "");
        }
    }

    /** Returns the number of statements that failed or gave a wrong answer. */
    public int run(int few) throws Exception {
        List<Step> smallSteps = steps(few);
        List<Step> largeSteps = steps(few * FACTOR);
        Report small = measure(few, smallSteps);
        Report large = measure(few * FACTOR, largeSteps);
        out.printf("%-34s %10s %10s %8s %10s%n", "ms", few, few * FACTOR, "ratio", "CPU ratio");
        int failed = 0;
        for (int i = 0, at = 0; i < smallSteps.size(); at += smallSteps.get(i++).runs) {
            Step step = smallSteps.get(i);
            List<Lap> before = small.laps().subList(at, at + step.runs);
            List<Lap> after = large.laps().subList(at, at + step.runs);
            String fault = fault(step, before) + fault(largeSteps.get(i), after);
            failed += fault.isEmpty() ? 0 : 1;
            if (!step.name.isEmpty() || !fault.isEmpty()) {
                out.printf(
                        Locale.ROOT,
                        "%-34s %10.1f %10.1f %8.1f %10.1f  %s%n",
                        step.name,
                        median(before),
                        median(after),
                        median(after) / median(before),
                        cpu(after) / cpu(before),
                        fault);
            }
        }
        out.printf(
                "peak resident memory with -Xmx%s: %d MB and %d MB%n",
                heap, small.residentBytes() >> 20, large.residentBytes() >> 20);
        return failed;
    }

    private List<Step> steps(int count) throws IOException {
        Path files = Files.createDirectories(scratch.resolve("files" + count));
        for (int i = 0; i < count; i++) {
            Files.writeString(files.resolve("part-" + i), i + "\n");
        }
        String all = Integer.toString(count);
        String sum = Long.toString((long) count * (count - 1) / 2);
        String numbers = "(SELECT posexplode(split(space(%d), ' ')) AS (n, blank)) numbers".formatted(count - 1);
        String parts = "(n INT) PARTITIONED BY (p INT)";
        return List.of(
                new Step("", "CREATE TABLE parts " + parts),
                new Step("INSERT that makes the partitions", "INSERT INTO parts SELECT n, n FROM " + numbers),
                new Step("scan of all partitions", "SELECT sum(n) FROM parts", 1, sum),
                new Step("SHOW PARTITIONS", "SHOW PARTITIONS parts"),
                new Step("query of one partition", "SELECT sum(n) FROM parts WHERE p = 77", REPEATS, "77"),
                new Step("INSERT into one partition", "INSERT INTO parts PARTITION (p = 5) VALUES (0)", REPEATS, ""),
                new Step("UPDATE of one partition", "UPDATE parts SET n = n WHERE p = 6", REPEATS, ""),
                new Step("ANALYZE of all partitions", "ANALYZE TABLE parts COMPUTE STATISTICS FOR COLUMNS"),
                new Step(
                        "",
                        "CREATE EXTERNAL TABLE found %s LOCATION '%s'"
                                .formatted(parts, warehouse(count).resolve("parts"))),
                new Step("MSCK REPAIR", "MSCK REPAIR TABLE found"),
                new Step("", "SELECT count(DISTINCT p) FROM found", 1, all),
                new Step("", "DROP TABLE found"),
                new Step("overwrite of all partitions", "INSERT OVERWRITE TABLE parts SELECT n, n FROM " + numbers),
                new Step("DROP TABLE", "DROP TABLE parts"),
                new Step("", "CREATE TABLE files (n INT)"),
                new Step("LOAD of the files", "LOAD DATA INPATH '%s' INTO TABLE files".formatted(files)),
                new Step("scan of all files", "SELECT sum(n) FROM files", 1, sum),
                new Step("CONCATENATE", "ALTER TABLE files CONCATENATE"),
                new Step("", "SELECT sum(n) FROM files", 1, sum));
    }

    private Path warehouse(int count) {
        return scratch.resolve("warehouse" + count);
    }

    private Report measure(int count, List<Step> steps) throws Exception {
        List<String> statements = steps.stream()
                .flatMap(step -> Collections.nCopies(step.runs, step.sql).stream())
                .toList();
        return SkepProcess.run(heap, warehouse(count), settings, statements);
    }

    private static String fault(Step step, List<Lap> laps) {
        for (Lap lap : laps) {
            if (!lap.failure().isEmpty()) {
                return "FAILED: " + lap.failure();
            }
            if (!step.answer.isEmpty() && !lap.rows().equals(List.of(List.of(step.answer)))) {
                return "FAILED: " + lap.rows() + " instead of " + step.answer;
            }
        }
        return "";
    }

    private static double median(List<Lap> laps) {
        return laps.stream().mapToDouble(Lap::millis).sorted().toArray()[laps.size() / 2];
    }

    private static double cpu(List<Lap> laps) {
        return laps.stream().mapToDouble(Lap::cpuMillis).sum();
    }
}
