package dev.skep.bench.suite;

import dev.skep.bench.data.Dataset;
import dev.skep.bench.data.Format;
import dev.skep.bench.data.Table;
import dev.skep.bench.race.Answer;
import dev.skep.bench.race.Contest;
import dev.skep.bench.race.Contest.Entry;
import dev.skep.bench.race.Contest.Outcome;
import dev.skep.bench.race.DuckDb;
import dev.skep.bench.race.Engine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Copies {@code lineitem} into partitions and into columnar files. Each engine then reads back what it wrote. */
public final class WriteSuite {
    private static final String KEY = "l_shipmode";

    private final Arena arena;
    private final Table lineitem;

    private record Written(Engine engine, String source, Path files) implements Outcome {
        @Override
        public Answer answer() throws SQLException {
            return engine.run("SELECT l_shipmode, count(*), sum(l_extendedprice), max(l_shipdate), max(l_comment) FROM "
                    + source + " GROUP BY l_shipmode");
        }

        @Override
        public String remark() throws IOException {
            try (Stream<Path> paths = Files.walk(files)) {
                long bytes = paths.filter(Files::isRegularFile)
                        .mapToLong(path -> path.toFile().length())
                        .sum();
                return String.format(Locale.ROOT, "%.1f MB", bytes / 1e6);
            }
        }
    }

    public WriteSuite(Arena arena, Dataset data) throws IOException, SQLException {
        this.arena = arena;
        lineitem = data.table("lineitem");
        arena.attach(data, List.of(lineitem));
    }

    /** A dynamic-partition overwrite as text, statistics included, against DuckDB's partitioned COPY. */
    public List<Contest> partitioned() throws SQLException {
        Table stored = new Table(
                "partitioned",
                lineitem.columns().stream()
                        .filter(column -> !column.name().equals(KEY))
                        .toList(),
                lineitem.lines());
        arena.skep()
                .run("CREATE TABLE partitioned (%s) PARTITIONED BY (%s STRING) %s"
                        .formatted(stored.definition(), KEY, Format.TEXT.clause()));
        String names = stored.columns().stream().map(Table.Column::name).collect(Collectors.joining(", "));
        Entry skep = insert("partitioned", "PARTITION (%s) SELECT %s, %s".formatted(KEY, names, KEY));

        DuckDb duckDb = arena.duckDb();
        Path folder = arena.scratch().resolve("partitioned");
        String source = "read_csv(%s, delim = '|', header = true, hive_partitioning = true)"
                .formatted(duckDb.literal(folder.resolve("*/*")));
        return List.of(new Contest(
                "partitioned",
                skep,
                copy(folder, "FORMAT csv, DELIMITER '|', OVERWRITE, PARTITION_BY (" + KEY + ")", source)));
    }

    /** Parquet, and ORC with Zstandard, both against DuckDB's Parquet. */
    public List<Contest> columnar() throws SQLException {
        String create = "CREATE TABLE %s (" + lineitem.definition() + ") %s";
        arena.skep()
                .run(create.formatted(
                        "to_parquet", "STORED AS PARQUET TBLPROPERTIES ('parquet.compression'='SNAPPY')"));
        arena.skep().run(create.formatted("to_orc", "STORED AS ORC TBLPROPERTIES ('orc.compress'='ZSTD')"));
        Path file = arena.scratch().resolve("lineitem.parquet");
        Entry duckDb =
                copy(file, "FORMAT parquet", "read_parquet(" + arena.duckDb().literal(file) + ")");
        return List.of(
                new Contest("parquet", insert("to_parquet", "SELECT *"), duckDb),
                new Contest("orc", insert("to_orc", "SELECT *"), duckDb));
    }

    private Entry insert(String table, String select) {
        return () -> {
            arena.skep().run("INSERT OVERWRITE TABLE %s %s FROM lineitem".formatted(table, select));
            return new Written(
                    arena.skep(), table, Arena.warehouse(arena.scratch()).resolve(table));
        };
    }

    private Entry copy(Path target, String options, String source) {
        return () -> {
            arena.duckDb()
                    .run("COPY (SELECT * FROM lineitem) TO %s (%s)"
                            .formatted(arena.duckDb().literal(target), options));
            return new Written(arena.duckDb(), source, target);
        };
    }
}
