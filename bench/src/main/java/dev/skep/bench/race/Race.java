package dev.skep.bench.race;

import dev.skep.bench.race.Contest.Entry;
import dev.skep.bench.race.Contest.Outcome;
import java.io.PrintStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** Times contests and prints a line for each. The engines take turns, so a slow spell of the machine hits both. */
public final class Race {
    private final int warmUps;
    private final int runs;
    private final boolean alone;
    private final PrintStream out;
    private final List<Double> scores = new ArrayList<>();
    private final List<Double> cpuScores = new ArrayList<>();

    private record Lap(double millis, double cpuMillis, Outcome outcome) {}

    /** With {@code alone}, DuckDB does not run, and only published answers are checked. */
    public Race(int warmUps, int runs, boolean alone, PrintStream out) {
        this.warmUps = warmUps;
        this.runs = runs;
        this.alone = alone;
        this.out = out;
    }

    /** Returns the number of contests in which Skep failed or gave another answer. */
    public int run(List<Contest> contests) {
        print("%-22s %9s %9s", "", "Skep ms", "CPU ms");
        out.println(alone ? "" : " DuckDB ms    CPU ms  speed-up");
        int failed = 0;
        for (Contest contest : contests) {
            print("%-22s", contest.name());
            Optional<String> problem;
            try {
                problem = run(contest).map(difference -> "WRONG: " + difference);
            } catch (Exception e) {
                problem = Optional.of(
                        "FAILED: " + e.toString().lines().findFirst().orElseThrow());
            }
            out.println(problem.map(text -> "  " + text).orElse(""));
            failed += problem.isPresent() ? 1 : 0;
        }
        print(
                alone
                        ? "geometric mean of %d: %.1f ms, %.1f ms of CPU; %d failed%n"
                        : "geometric mean of %d: %.2fx DuckDB's speed, %.2fx by CPU time; %d failed%n",
                scores.size(),
                geometricMean(scores),
                geometricMean(cpuScores),
                failed);
        return failed;
    }

    private Optional<String> run(Contest contest) throws Exception {
        List<Lap> skep = new ArrayList<>();
        List<Lap> duckDb = new ArrayList<>();
        boolean raced = !alone && !contest.duckDb().equals(Entry.ABSENT);
        for (int i = 0; i < warmUps + runs; i++) {
            skep.add(time(contest.skep()));
            if (raced) {
                duckDb.add(time(contest.duckDb()));
            }
        }
        double millis = median(skep, Lap::millis);
        double cpu = median(skep, Lap::cpuMillis);
        print(" %9.1f %9.0f", millis, cpu);
        Outcome outcome = skep.getLast().outcome();
        Answer answer = outcome.answer();
        Optional<String> difference = contest.published().flatMap(answer::differenceFrom);
        if (!raced) {
            if (alone) {
                score(millis, cpu);
            }
            out.print(("  " + outcome.remark()).stripTrailing());
            return difference;
        }
        double rivalMillis = median(duckDb, Lap::millis);
        double rivalCpu = median(duckDb, Lap::cpuMillis);
        print(" %9.1f %9.0f %8.2fx", rivalMillis, rivalCpu, rivalMillis / millis);
        score(rivalMillis / millis, Math.max(1, rivalCpu) / Math.max(1, cpu));
        Outcome rival = duckDb.getLast().outcome();
        if (!outcome.remark().isEmpty()) {
            print("  %s against %s", outcome.remark(), rival.remark());
        }
        return difference.isPresent() ? difference : answer.differenceFrom(rival.answer());
    }

    private void score(double byTime, double byCpu) {
        scores.add(byTime);
        cpuScores.add(byCpu);
    }

    private static Lap time(Entry entry) throws Exception {
        Duration cpuBefore = cpuTime();
        long start = System.nanoTime();
        Outcome outcome = entry.run();
        double millis = (System.nanoTime() - start) / 1e6;
        return new Lap(millis, cpuTime().minus(cpuBefore).toNanos() / 1e6, outcome);
    }

    private static Duration cpuTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO);
    }

    private double median(List<Lap> laps, ToDoubleFunction<Lap> figure) {
        double[] sorted =
                laps.stream().skip(warmUps).mapToDouble(figure).sorted().toArray();
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }

    private static double geometricMean(List<Double> values) {
        return Math.exp(values.stream().mapToDouble(Math::log).average().orElse(Double.NaN));
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
    private void print(String format, Object... values) {
        out.printf(Locale.ROOT, format, values);
    }
}
