package dev.skep.bench.spark;

import dev.skep.bench.BenchCommand;
import dev.skep.bench.data.Format;
import dev.skep.bench.data.TpcdsData;
import dev.skep.bench.data.TpchData;
import dev.skep.bench.race.Contest.Entry;
import dev.skep.bench.race.Skep;
import dev.skep.bench.race.Stopwatch;
import dev.skep.bench.spark.ClusterRace.Side;
import dev.skep.bench.suite.TpcdsSuite;
import dev.skep.bench.suite.TpchSuite;
import dev.skep.bench.suite.Workload;
import dev.skep.bench.suite.Workload.Query;
import dev.skep.storage.DataFile;
import dev.skep.storage.Disk;
import dev.skep.storage.Folders;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The command behind {@code bin/bench spark}. */
@Command(
        name = "bench spark",
        description = {
            "Races Skep on Spark at TPC-H or TPC-DS on Parquet, and fails if the rival's answers differ.",
            "Warm-ups are at scale 1 at most. A spark.* setting holds for Spark SQL too."
        })
public final class SparkBench extends BenchCommand {
    /** Enough rows to have the hot code compiled. */
    private static final double MAX_WARM_UP_SCALE = 1;

    private enum Rival {
        SQL,
        LOCAL,
        NONE
    }

    @Option(
            names = "--against",
            description = "sql (Spark SQL on the same executors), local (Skep without Spark) or none.")
    private Rival rival = Rival.SQL;

    @Option(
            names = "--tpcds",
            paramLabel = "DIR",
            description = "Runs the TPC-DS queries in this folder, and not TPC-H.")
    private @Nullable Path tpcds;

    @Option(names = "--master", description = "The cluster. Its executors must reach the data at the same path.")
    private String master = "local-cluster[2,1,4096]";

    private final List<Skep> sessions = new ArrayList<>();

    SparkBench() {
        super(1, 1);
    }

    public static void main(String[] args) {
        System.exit(new SparkBench().run(args));
    }

    @Override
    protected int race() throws Exception {
        // Spark's own share of memory, which Skep would lower, as Spark SQL needs it.
        settings.addAll(
                0, List.of("hive.execution.engine=spark", "spark.master=" + master, "spark.memory.fraction=0.6"));
        Workload workload = workload(scale);
        List<Query> queries = chosen(workload);
        Path scratch = Files.createTempDirectory("skep-bench");
        try {
            if (warmUps > 0) {
                warmUp(scratch);
            }
            List<Side> sides = sides(workload, scratch);
            readThrough(workload);
            return new ClusterRace(runs, System.out).run(queries, sides);
        } finally {
            for (Skep session : sessions) {
                session.close();
            }
            new Disk().deleteTree(scratch);
        }
    }

    private void warmUp(Path scratch) throws Exception {
        Workload small = workload(Math.min(scale, MAX_WARM_UP_SCALE));
        List<Side> sides = sides(small, scratch);
        new Stopwatch(warmUps, runs)
                .warmUp(chosen(small).stream()
                        .flatMap(
                                query -> sides.stream().map(side -> side.query().apply(query.hiveQl())))
                        .toList());
    }

    /** Otherwise the side that goes first would wait for the disk on behalf of both. */
    private static void readThrough(Workload workload) throws IOException {
        for (DataFile file : Folders.list(workload.data().folder().resolve("parquet"))) {
            Files.copy(Path.of(file.location()), OutputStream.nullOutputStream());
        }
    }

    private Workload workload(double size) throws IOException {
        return tpcds == null
                ? TpchSuite.of(TpchData.at(data, size), size)
                : TpcdsSuite.of(TpcdsData.at(data, size), tpcds);
    }

    private List<Query> chosen(Workload workload) {
        return chosen(workload.queries(), Query::name);
    }

    private List<Side> sides(Workload workload, Path scratch) throws IOException, SQLException {
        Skep cluster = session(workload, settings, scratch);
        // The application starts with the first statement that has tasks.
        cluster.run("SELECT * FROM " + workload.tables().getFirst().name() + " LIMIT 1");
        Side own = new Side("Skep", sql -> Entry.query(cluster, sql));
        return switch (rival) {
            case NONE -> List.of(own);
            case LOCAL -> {
                Skep local = session(workload, List.of(), scratch);
                yield List.of(own, new Side("local", sql -> Entry.query(local, sql)));
            }
            case SQL -> {
                SparkSql spark = new SparkSql(workload, scratch);
                yield List.of(own, new Side("Spark SQL", sql -> Entry.answering(() -> spark.run(sql))));
            }
        };
    }

    private Skep session(Workload workload, List<String> given, Path scratch) throws IOException, SQLException {
        Skep skep = new Skep(scratch.resolve("warehouse-" + sessions.size()), given);
        sessions.add(skep);
        workload.declareIn(skep, Format.PARQUET);
        return skep;
    }
}
