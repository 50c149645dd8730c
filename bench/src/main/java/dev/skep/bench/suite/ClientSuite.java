package dev.skep.bench.suite;

import static dev.skep.junit.TestWarehouse.row;

import dev.skep.bench.race.Answer;
import dev.skep.bench.race.Contest;
import dev.skep.bench.race.Contest.Entry;
import dev.skep.bench.race.DuckDb;
import dev.skep.bench.race.Engine;
import dev.skep.bench.race.Skep;
import dev.skep.junit.TestWarehouse;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;

/** What a caller pays beside the query's own work: for each row that it fetches, and for each statement. */
public final class ClientSuite {
    private static final int STATEMENTS = 1000;
    private static final int BATCH_ROWS = 10_000;

    private ClientSuite() {}

    public static List<Contest> contests(Skep skep, DuckDb duckDb, Path launcher, Path scratch, int rows)
            throws IOException, SQLException {
        Path many = declare("many", rows, skep, duckDb, scratch);
        declare("few", STATEMENTS, skep, duckDb, scratch);
        Path ours = scratch.resolve("skep.tsv");
        Path theirs = scratch.resolve("duckdb.tsv");
        ProcessBuilder print = new ProcessBuilder(
                        launcher.toString(),
                        "-S",
                        "--warehouse",
                        skep.warehouse().toString(),
                        "-e",
                        "SELECT * FROM many")
                .redirectOutput(ours.toFile());
        ProcessBuilder copy = new ProcessBuilder(
                        StartupSuite.duckDbCommand("COPY (FROM %s) TO %s (DELIMITER '\t', HEADER false)"
                                .formatted(duckDb.literal(many), duckDb.literal(theirs))))
                .redirectOutput(ProcessBuilder.Redirect.DISCARD);
        IntFunction<String> constant = i -> "SELECT " + i + " + 1";
        IntFunction<String> lookup = i -> "SELECT name FROM few WHERE id = " + i;
        return List.of(
                new Contest("rows-command-line", process(print, ours), process(copy, theirs)),
                new Contest("rows-jdbc", fetch(skep), fetch(duckDb)),
                new Contest("1000-constants", repeat(skep, constant), repeat(duckDb, constant)),
                new Contest("1000-lookups", repeat(skep, lookup), repeat(duckDb, lookup)),
                new Contest("batch-insert", batch(skep), batch(duckDb)),
                new Contest(
                        "fresh-warehouse-test",
                        Entry.answering(ClientSuite::freshWarehouse),
                        Entry.ABSENT,
                        Optional.of(Answer.parse(List.of("north\t7", "south\t5"), "\t"))));
    }

    private static Path declare(String table, int rows, Skep skep, DuckDb duckDb, Path scratch)
            throws IOException, SQLException {
        Path folder = Files.createDirectory(scratch.resolve(table));
        Path file = folder.resolve("data.parquet");
        duckDb.run("""
                COPY (SELECT i AS id, CAST(i %% 1000 AS INT) AS shop, CAST(i %% 99991 / 100 AS DECIMAL(9,2)) AS price,
                        DATE '2020-01-01' + CAST(i %% 2000 AS INT) AS day, 'name ' || (i * 7919 %% 100003) AS name
                      FROM range(%d) t(i)) TO %s""".formatted(rows, duckDb.literal(file)));
        duckDb.run("CREATE VIEW %s AS FROM %s".formatted(table, duckDb.literal(file)));
        skep.run("""
                CREATE EXTERNAL TABLE %s (id BIGINT, shop INT, price DECIMAL(9,2), day DATE, name STRING)
                STORED AS PARQUET LOCATION %s""".formatted(table, skep.literal(folder)));
        return file;
    }

    /** The two files must have the same bytes, for which their sizes stand. */
    private static Entry process(ProcessBuilder command, Path output) {
        return () -> {
            if (command.redirectError(ProcessBuilder.Redirect.INHERIT).start().waitFor() != 0) {
                throw new IOException(command.command().getFirst() + " failed");
            }
            return () -> answer(Files.size(output));
        };
    }

    private static Entry fetch(Engine engine) {
        return Entry.answering(() -> {
            long checksum = 0;
            try (Statement statement = engine.connection().createStatement();
                    ResultSet rows = statement.executeQuery("SELECT * FROM many")) {
                while (rows.next()) {
                    checksum += rows.getLong(1)
                            + rows.getInt(2)
                            + rows.getBigDecimal(3).signum()
                            + rows.getObject(4, LocalDate.class).getDayOfMonth()
                            + rows.getString(5).length();
                }
            }
            return answer(checksum);
        });
    }

    private static Entry repeat(Engine engine, IntFunction<String> sql) {
        return Entry.answering(() -> {
            long checksum = 0;
            for (int i = 0; i < STATEMENTS; i++) {
                checksum += engine.run(sql.apply(i)).hashCode();
            }
            return answer(checksum);
        });
    }

    private static Entry batch(Engine engine) {
        return Entry.answering(() -> {
            engine.run("CREATE TABLE batched (id INT, name VARCHAR(20))");
            try (PreparedStatement insert = engine.connection().prepareStatement("INSERT INTO batched VALUES (?, ?)")) {
                for (int i = 0; i < BATCH_ROWS; i++) {
                    insert.setInt(1, i);
                    insert.setString(2, "name " + i);
                    insert.addBatch();
                }
                insert.executeBatch();
            }
            Answer answer = engine.run("SELECT sum(id), max(name) FROM batched");
            engine.run("DROP TABLE batched");
            return answer;
        });
    }

    /** All that the JUnit extension does for a test with two tables and a join. */
    private static Answer freshWarehouse() {
        try (TestWarehouse warehouse = new TestWarehouse()) {
            warehouse
                    .execute("CREATE TABLE shops (id INT, name STRING); CREATE TABLE sales (shop INT, price INT)")
                    .insert("shops", row(1, "north"), row(2, "south"))
                    .insert("sales", row(1, 3), row(1, 4), row(2, 5));
            return Answer.parse(
                    warehouse.lines("SELECT name, sum(price) FROM shops JOIN sales ON id = shop GROUP BY name"), "\t");
        }
    }

    private static Answer answer(long number) {
        return new Answer(List.of(List.of(Long.toString(number))));
    }
}
