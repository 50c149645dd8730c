package dev.skep.bench;

import dev.skep.bench.data.Format;
import dev.skep.bench.data.TpcdsData;
import dev.skep.bench.data.TpchData;
import dev.skep.bench.data.WebData;
import dev.skep.bench.goal.Goal;
import dev.skep.bench.goal.Page;
import dev.skep.bench.goal.Tournament;
import dev.skep.bench.race.Contest;
import dev.skep.bench.race.DuckDb;
import dev.skep.bench.race.Race;
import dev.skep.bench.race.Skep;
import dev.skep.bench.race.Stopwatch;
import dev.skep.bench.report.GrowthReport;
import dev.skep.bench.report.HiveRace;
import dev.skep.bench.report.MemoryReport;
import dev.skep.bench.report.PlanReport;
import dev.skep.bench.suite.ChangeSuite;
import dev.skep.bench.suite.ClientSuite;
import dev.skep.bench.suite.FunctionSuite;
import dev.skep.bench.suite.SingleTableSuite;
import dev.skep.bench.suite.StartupSuite;
import dev.skep.bench.suite.TpcdsSuite;
import dev.skep.bench.suite.TpchSuite;
import dev.skep.bench.suite.WideSuite;
import dev.skep.bench.suite.Workload;
import dev.skep.bench.suite.Workload.Query;
import dev.skep.bench.suite.WriteSuite;
import dev.skep.storage.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Visibility;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command behind {@code bin/bench}. */
@Command(name = "bench", description = "Races Skep and DuckDB on the same files, and fails if their answers differ.")
public final class Bench extends BenchCommand {
    private enum Suite {
        SINGLE,
        PARTITION,
        CONVERT,
        STARTUP,
        COLD,
        CLIENT,
        FUNCTIONS,
        GROWTH,
        WIDE,
        CHANGE,
        TPCH,
        TPCDS,
        TARGETS
    }

    private enum Rival {
        DUCKDB("DuckDB"),
        HIVE("Hive"),
        PARQUET("Parquet"),
        ONE_THREAD("1 thread");

        final String label;

        Rival(String label) {
            this.label = label;
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    @Parameters(
            paramLabel = "SUITE",
            showDefaultValue = Visibility.NEVER,
            description = {
                "single: queries on one table",
                "partition: dynamic-partition overwrites as text, Parquet and ORC",
                "convert: writing Parquet and ORC",
                "startup: whole processes",
                "cold: the queries of single, each in a new process",
                "client: many rows out, many tiny statements, and a test with a fresh warehouse",
                "functions: each function over a million rows in memory",
                "growth: Skep alone, on 10,000 and on 100,000 partitions and files, times the scale",
                "wide: every operator, on a web log of five million rows times the scale",
                "change: statements that change that log, against a DuckDB database on disk",
                "tpch, tpcds: the TPC's queries",
                "targets: a race for each of Skep's targets, written to the page as a table and a chart"
            })
    private Suite suite = Suite.SINGLE;

    @Option(names = "--format", description = "text, parquet or orc. For orc, DuckDB reads Parquet.")
    private Format format = Format.TEXT;

    @Option(names = "--texts", paramLabel = "DIR", description = "For tpcds: the queries, one to a .sql file.")
    private @Nullable Path texts;

    @Option(names = "--rival", description = "duckdb, hive, or Skep itself: on parquet, or on one-thread.")
    private Rival rival = Rival.DUCKDB;

    @Option(names = "--page", paramLabel = "FILE", description = "For targets: the Markdown page to write to.")
    private Path page = HOME.resolve("docs/performance.md");

    @Option(names = "--alone", description = "Runs Skep without DuckDB.")
    private boolean alone;

    @Option(names = "--analyze", description = "Gathers Skep's statistics first.")
    private boolean analyze;

    @Option(names = "--cached", description = "Skep's column cache against DuckDB's in-memory tables.")
    private boolean cached;

    @Option(
            names = "--plans",
            description = "Times Skep alone without statistics, with them, and with FROM lists reversed.")
    private boolean plans;

    @Option(
            names = "--heap",
            paramLabel = "SIZE",
            description = "Times Skep's queries in a process with this -Xmx, and in one with ample memory.")
    private @Nullable String heap;

    @Option(names = "--hive", paramLabel = "COMMAND", description = "For --rival hive: a command that takes -f FILE.")
    private @Nullable Path hive;

    Bench() {
        super(3, 5);
    }

    public static void main(String[] args) {
        System.exit(new Bench().run(args));
    }

    @Override
    protected int race() throws Exception {
        if (suite == Suite.TARGETS) {
            return raceForTargets();
        }
        Path scratch = Files.createTempDirectory(Files.createDirectories(data), ".scratch")
                .toAbsolutePath();
        settings.addFirst("skep.cache.enabled=" + cached);
        try (Skep skep = new Skep(scratch.resolve("warehouse"), settings);
                DuckDb duckDb = new DuckDb(cached)) {
            return failures(skep, duckDb, scratch);
        } finally {
            new Disk().deleteTree(scratch);
        }
    }

    private int raceForTargets() throws IOException, InterruptedException {
        List<String> options = new ArrayList<>(List.of("--data", data.toString()));
        if (texts != null) {
            options.addAll(List.of("--texts", texts.toString()));
        }
        if (hive != null) {
            options.addAll(List.of("--hive", hive.toString()));
        }
        List<Goal> goals = only.isEmpty() ? Goal.USUAL : chosen(Goal.ALL, Goal::name);
        return new Tournament(HOME.resolve("bin/bench"), options, new Page(page), System.out).run(goals);
    }

    private int failures(Skep skep, DuckDb duckDb, Path scratch) throws Exception {
        if (suite == Suite.GROWTH) {
            return new GrowthReport(scratch, settings, heap == null ? "1g" : heap, System.out)
                    .run((int) (10_000 * scale));
        }
        if (rival == Rival.HIVE) {
            if (hive == null) {
                throw new IllegalArgumentException("--rival hive needs --hive COMMAND, which runs Hive");
            }
            Workload workload = workload();
            return new HiveRace(hive.toAbsolutePath(), scratch, skep, new Stopwatch(warmUps, runs), System.out)
                    .run(workload, format, chosen(workload.queries(), Query::name));
        }
        if (heap != null) {
            Workload workload = workload();
            workload.declareIn(skep, format);
            workload.declareIn(duckDb, format);
            return new MemoryReport(skep.warehouse(), settings, duckDb, System.out)
                    .run(
                            chosen(workload.queries(), Query::name),
                            heap,
                            (Runtime.getRuntime().maxMemory() >> 20) + "m");
        }
        if (plans) {
            return reportPlans(skep, scratch);
        }
        Race race = new Race(
                new Stopwatch(warmUps, runs, suite == Suite.FUNCTIONS ? FunctionSuite.WARM_UP_MILLIS : 0),
                alone ? null : rival.label,
                System.out);
        return rival == Rival.DUCKDB
                ? race.run(chosen(contests(skep, duckDb, scratch), Contest::name))
                : raceItself(race, skep, scratch);
    }

    private int raceItself(Race race, Skep skep, Path scratch) throws IOException, SQLException {
        if (suite != Suite.TPCH && suite != Suite.TPCDS && suite != Suite.SINGLE) {
            throw new IllegalArgumentException("--rival " + rival + " needs the suite single, tpch or tpcds");
        }
        Workload workload = workload();
        try (Skep other = new Skep(scratch.resolve("rival"), settings)) {
            workload.declareIn(skep, format);
            workload.declareIn(other, rival == Rival.PARQUET ? Format.PARQUET : format);
            if (rival == Rival.ONE_THREAD) {
                other.run("SET skep.threads=1");
            }
            if (analyze) {
                workload.analyzeIn(skep);
                workload.analyzeIn(other);
            }
            return race.run(chosen(workload.queries(), Query::name).stream()
                    .map(query -> query.contest(skep, other))
                    .toList());
        }
    }

    private List<Contest> contests(Skep skep, DuckDb duckDb, Path scratch) throws Exception {
        return switch (suite) {
            case PARTITION -> new WriteSuite(skep, duckDb, scratch, format, TpchData.at(data, scale)).partitioned();
            case CONVERT -> new WriteSuite(skep, duckDb, scratch, format, TpchData.at(data, scale)).columnar();
            case STARTUP -> StartupSuite.contests(HOME.resolve("bin/skep"), scratch);
            case COLD -> {
                Workload workload = workload();
                workload.declareIn(skep, format);
                yield StartupSuite.queries(workload, format, HOME.resolve("bin/skep"), skep, duckDb);
            }
            case FUNCTIONS -> FunctionSuite.contests(skep, duckDb, format, TpchData.at(data, scale), scratch);
            case CLIENT ->
                ClientSuite.contests(skep, duckDb, HOME.resolve("bin/skep"), scratch, (int) (10_000_000 * scale));
            case SINGLE, WIDE, CHANGE, TPCH, TPCDS, GROWTH, TARGETS -> {
                Workload workload = workload();
                workload.declareIn(skep, format);
                if (analyze) {
                    workload.analyzeIn(skep);
                }
                if (!alone) {
                    boolean narrows = cached && suite == Suite.TPCH && format != Format.TEXT;
                    (narrows ? workload.withNamedColumns() : workload).declareIn(duckDb, format);
                }
                if (suite == Suite.CHANGE) {
                    yield new ChangeSuite(skep, duckDb).contests(scratch);
                }
                if (suite == Suite.WIDE) {
                    WideSuite.declareDerived(workload.data(), skep, duckDb);
                }
                yield workload.queries().stream()
                        .map(query -> query.contest(skep, duckDb))
                        .toList();
            }
        };
    }

    private int reportPlans(Skep plain, Path scratch) throws Exception {
        Workload workload = workload();
        try (Skep analyzed = new Skep(scratch.resolve("analyzed"), settings)) {
            workload.declareIn(plain, format);
            workload.declareIn(analyzed, format);
            workload.analyzeIn(analyzed);
            return new PlanReport(plain, analyzed, new Stopwatch(warmUps, runs), System.out)
                    .run(chosen(workload.queries(), Query::name));
        }
    }

    private Workload workload() throws IOException {
        return switch (suite) {
            case SINGLE, COLD -> SingleTableSuite.of(TpchData.at(data, scale));
            case WIDE, CHANGE -> WideSuite.of(WebData.at(data, scale));
            case TPCH -> TpchSuite.of(TpchData.at(data, scale), scale);
            case TPCDS -> {
                if (texts == null) {
                    throw new IllegalArgumentException("tpcds needs --texts DIR, a folder of the queries in HiveQL");
                }
                yield TpcdsSuite.of(TpcdsData.at(data, scale), texts);
            }
            case PARTITION, CONVERT, STARTUP, CLIENT, FUNCTIONS, GROWTH, TARGETS ->
                throw new IllegalArgumentException("--plans, --heap and --rival need a suite of queries");
        };
    }
}
