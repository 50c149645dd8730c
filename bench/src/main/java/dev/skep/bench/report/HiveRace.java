package dev.skep.bench.report;

import dev.skep.bench.data.Format;
import dev.skep.bench.data.Table;
import dev.skep.bench.race.Answer;
import dev.skep.bench.race.Contest.Entry;
import dev.skep.bench.race.Scoreboard;
import dev.skep.bench.race.Skep;
import dev.skep.bench.race.Stopwatch;
import dev.skep.bench.race.Stopwatch.Timing;
import dev.skep.bench.suite.Workload;
import dev.skep.bench.suite.Workload.Query;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Races Hive on the same files. One Hive process runs each query once, after a warm-up on the first, and its times are
 * those that it prints, so its start is not counted.
 */
public record HiveRace(Path command, Path scratch, Skep skep, Stopwatch stopwatch, PrintStream out) {
    private static final String END = "end of answer";
    private static final Pattern TIME = Pattern.compile("Time taken: ([\\d.]+) seconds");

    /** Returns the number of queries whose answers differ. */
    public int run(Workload workload, Format format, List<Query> queries) throws Exception {
        List<String> script = new ArrayList<>();
        for (Table table : workload.tables()) {
            script.add(skep.declaration(workload.data(), table, format));
        }
        script.addAll(workload.views());
        for (String statement : script) {
            skep.run(statement);
        }
        for (Query query :
                Stream.concat(Stream.of(queries.getFirst()), queries.stream()).toList()) {
            script.add(query.hiveQl());
            script.add("SELECT '" + END + "'");
        }
        Path rows = scratch.resolve("hive.out");
        List<Double> millis = runHive(script, rows);
        String[] answers = Files.readString(rows).split(END + "\n", -1);

        List<Entry> entries =
                queries.stream().map(query -> Entry.query(skep, query.hiveQl())).toList();
        stopwatch.warmUp(entries);
        out.printf("%-32s %9s %9s %9s%n", "", "Skep ms", "Hive ms", "speed-up");
        int failed = 0;
        Scoreboard scores = new Scoreboard();
        for (int i = 0; i < queries.size(); i++) {
            Timing own = stopwatch.time(List.of(entries.get(i))).getFirst();
            double rival = millis.get(millis.size() - 2 * (queries.size() - i));
            Optional<String> difference = own.outcome()
                    .answer()
                    .differenceFrom(Answer.parse(answers[i + 1].lines().toList(), "\t"));
            out.printf(
                    Locale.ROOT,
                    "%-32s %9.1f %9.1f %8.2fx%s%n",
                    queries.get(i).name(),
                    own.millis(),
                    rival,
                    rival / own.millis(),
                    difference.map(text -> "  WRONG: " + text).orElse(""));
            scores.add(queries.get(i).name(), rival / own.millis(), Double.NaN);
            failed += difference.isPresent() ? 1 : 0;
        }
        out.println(scores.speedUps("Hive", failed));
        return failed;
    }

    /** Answers how many milliseconds each statement took. */
    private List<Double> runHive(List<String> script, Path rows) throws IOException, InterruptedException {
        Path file = Files.writeString(scratch.resolve("hive.hql"), String.join(";\n", script) + ";\n");
        Path log = scratch.resolve("hive.log");
        int status = new ProcessBuilder(command.toString(), "-f", file.toString())
                .directory(scratch.toFile())
                .redirectOutput(rows.toFile())
                .redirectError(log.toFile())
                .start()
                .waitFor();
        String messages = Files.readString(log);
        List<Double> millis = TIME.matcher(messages)
                .results()
                .map(time -> 1000 * Double.parseDouble(time.group(1)))
                .toList();
        if (status != 0 || millis.size() != script.size()) {
            throw new IOException("Hive ran " + millis.size() + " of " + script.size() + " statements:\n" + messages);
        }
        return millis;
    }
}
