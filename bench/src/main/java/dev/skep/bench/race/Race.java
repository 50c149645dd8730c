package dev.skep.bench.race;

import dev.skep.bench.race.Contest.Entry;
import dev.skep.bench.race.Contest.Outcome;
import dev.skep.bench.race.Stopwatch.Timing;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Times contests, and prints a line for each. */
public final class Race {
    private final Stopwatch stopwatch;
    private final boolean alone;
    private final PrintStream out;
    private final List<Double> scores = new ArrayList<>();
    private final List<Double> cpuScores = new ArrayList<>();

    /** With {@code alone}, DuckDB does not run, and only published answers are checked. */
    public Race(Stopwatch stopwatch, boolean alone, PrintStream out) {
        this.stopwatch = stopwatch;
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
        boolean raced = !alone && !contest.duckDb().equals(Entry.ABSENT);
        List<Timing> timings =
                stopwatch.time(raced ? List.of(contest.skep(), contest.duckDb()) : List.of(contest.skep()));
        double millis = timings.getFirst().millis();
        double cpu = timings.getFirst().cpuMillis();
        print(" %9.1f %9.0f", millis, cpu);
        Outcome outcome = timings.getFirst().outcome();
        Answer answer = outcome.answer();
        Optional<String> difference = contest.published().flatMap(answer::differenceFrom);
        if (!raced) {
            if (alone) {
                score(millis, cpu);
            }
            out.print(("  " + outcome.remark()).stripTrailing());
            return difference;
        }
        double rivalMillis = timings.getLast().millis();
        double rivalCpu = timings.getLast().cpuMillis();
        print(" %9.1f %9.0f %8.2fx", rivalMillis, rivalCpu, rivalMillis / millis);
        score(rivalMillis / millis, Math.max(1, rivalCpu) / Math.max(1, cpu));
        Outcome rival = timings.getLast().outcome();
        if (!outcome.remark().isEmpty()) {
            print("  %s against %s", outcome.remark(), rival.remark());
        }
        return difference.isPresent() ? difference : answer.differenceFrom(rival.answer());
    }

    private void score(double byTime, double byCpu) {
        scores.add(byTime);
        cpuScores.add(byCpu);
    }

    private static double geometricMean(List<Double> values) {
        return Math.exp(values.stream().mapToDouble(Math::log).average().orElse(Double.NaN));
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
    private void print(String format, Object... values) {
        out.printf(Locale.ROOT, format, values);
    }
}
