package dev.skep.bench.goal;

import java.util.List;
import java.util.stream.Stream;

/**
 * One row of the table of targets.
 *
 * @param mean the speed-up that the geometric mean should reach
 * @param floor the speed-up that every query should reach, or 0
 * @param arguments those of {@code bin/bench}
 */
public record Goal(String name, String work, String rival, double mean, double floor, String arguments) {
    private static final String IN_MEMORY = "DuckDB's in-memory tables";
    private static final String SAME_FILES = "DuckDB on the same files";
    private static final String NEW_PROCESS = "a new DuckDB JDBC process";

    /** Those that take minutes together. */
    public static final List<Goal> USUAL = List.of(
            new Goal(
                    "tpch-cached",
                    "TPC-H, column cache warm",
                    IN_MEMORY,
                    2,
                    0,
                    "tpch --format parquet --cached --warm-ups 5"),
            new Goal(
                    "tpcds-cached",
                    "TPC-DS, column cache warm",
                    IN_MEMORY,
                    1.5,
                    0,
                    "tpcds --format parquet --cached --warm-ups 4 --runs 3"),
            new Goal("tpch-parquet", "TPC-H on Parquet", SAME_FILES, 1.5, 0, "tpch --format parquet --warm-ups 8"),
            new Goal("tpch-text", "TPC-H on text", SAME_FILES, 3, 0, "tpch --warm-ups 1 --runs 1"),
            new Goal(
                    "tpch-orc",
                    "TPC-H on ORC",
                    "Skep on Parquet",
                    1 / 1.2,
                    0,
                    "tpch --format orc --rival parquet --runs 3"),
            new Goal(
                    "tpch-hive",
                    "TPC-H on ORC, one thread",
                    "Hive",
                    20,
                    0,
                    "tpch --format orc --rival hive --set skep.threads=1 --warm-ups 2 --runs 1"),
            new Goal(
                    "threads",
                    "TPC-H on Parquet, all cores",
                    "Skep on one thread",
                    0.9 * Runtime.getRuntime().availableProcessors(),
                    0,
                    "tpch --format parquet --rival one-thread --warm-ups 8"),
            new Goal("cold-text", "one query in a new process, text", NEW_PROCESS, 2, 0, "cold --warm-ups 0 --runs 1"),
            new Goal(
                    "cold-parquet",
                    "one query in a new process, Parquet",
                    NEW_PROCESS,
                    1,
                    0,
                    "cold --format parquet --warm-ups 0 --runs 3"),
            new Goal(
                    "partition",
                    "writing partitioned text, Parquet and ORC",
                    "DuckDB's COPY",
                    1.5,
                    0,
                    "partition --warm-ups 1 --runs 2"),
            new Goal(
                    "wide-small",
                    "every operator, 1,000 rows",
                    SAME_FILES,
                    1.5,
                    0.7,
                    "wide --format parquet --scale 0.0002 --warm-ups 20"),
            new Goal(
                    "wide",
                    "every operator, 5 million rows",
                    SAME_FILES,
                    1.5,
                    0.7,
                    "wide --format parquet --warm-ups 1 --runs 3"),
            new Goal(
                    "change",
                    "statements that change tables",
                    "a DuckDB database on disk",
                    1.5,
                    0.7,
                    "change --format parquet --scale 0.4 --warm-ups 2 --runs 3"),
            new Goal(
                    "client",
                    "rows out, and tiny statements",
                    "DuckDB's JDBC driver",
                    1.5,
                    0.7,
                    "client --warm-ups 1 --runs 3"));

    /** Those that run only when they are named, as they need tens of gigabytes. */
    public static final List<Goal> LARGE = List.of(
            new Goal(
                    "tpch10-cached",
                    "TPC-H at scale 10, column cache warm",
                    IN_MEMORY,
                    2,
                    0,
                    "tpch --format parquet --scale 10 --cached --runs 3"),
            new Goal(
                    "wide-large",
                    "every operator, 50 million rows",
                    SAME_FILES,
                    1.5,
                    0.7,
                    "wide --format parquet --scale 10 --warm-ups 0 --runs 1"));

    public static final List<Goal> ALL =
            Stream.concat(USUAL.stream(), LARGE.stream()).toList();
}
