package dev.skep.bench.suite;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.bench.data.Format;
import dev.skep.bench.data.Table;
import dev.skep.bench.race.Answer;
import dev.skep.bench.race.Contest;
import dev.skep.bench.race.Contest.Entry;
import dev.skep.bench.race.DuckDb;
import dev.skep.bench.race.Skep;
import dev.skep.module.Installation;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.duckdb.DuckDBDriver;

/** Whole processes, from start to exit. */
public final class StartupSuite {
    /** Its one row is {@code 1} too, so that the answers can be compared. */
    private static final String TINY_SCRIPT = """
            CREATE TABLE visits (page STRING, seconds INT);
            INSERT INTO visits VALUES ('home', 3), ('help', 40), ('home', 5);
            SELECT count(*) FROM visits GROUP BY page HAVING sum(seconds) > 10;""";

    private StartupSuite() {}

    /** DuckDB answers {@code SELECT 1} in both contests. */
    public static List<Contest> contests(Path launcher, Path scratch) {
        String[] command = duckDbCommand("SELECT 1");
        Entry duckDb = Entry.answering(() -> run(command));
        return List.of(
                new Contest("select-1", inNewWarehouse(launcher, scratch, "SELECT 1"), duckDb),
                new Contest("tiny-table", inNewWarehouse(launcher, scratch, TINY_SCRIPT), duckDb));
    }

    /** Each query in a process of its own. Skep finds its tables in the warehouse, and DuckDB declares those that it reads. */
    public static List<Contest> queries(Workload workload, Format format, Path launcher, Skep skep, DuckDb duckDb)
            throws IOException, SQLException {
        List<Contest> contests = new ArrayList<>();
        for (Workload.Query query : workload.queries()) {
            List<String> statements = new ArrayList<>();

            for (Table table : workload.tables()) {
                if (query.duckDbSql().contains(table.name())) {
                    statements.add(duckDb.declaration(workload.data(), table, format));
                }
            }

            statements.add(query.duckDbSql());
            String[] command = duckDbCommand(statements.toArray(String[]::new));
            contests.add(new Contest(
                    query.name(),
                    Entry.answering(() -> skep(launcher, skep.warehouse(), query.hiveQl())),
                    Entry.answering(() -> run(command))));
        }
        return contests;
    }

    static String[] duckDbCommand(String... statements) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classPath = Installation.locationOf(DuckDBDriver.class)
                + File.pathSeparator
                + Installation.locationOf(DuckDbProcess.class);
        return Stream.concat(
                        Stream.of(
                                java,
                                "--enable-native-access=ALL-UNNAMED",
                                "-cp",
                                classPath,
                                DuckDbProcess.class.getName()),
                        Stream.of(statements))
                .toArray(String[]::new);
    }

    private static Entry inNewWarehouse(Path launcher, Path scratch, String script) {
        return Entry.answering(() -> skep(launcher, Files.createTempDirectory(scratch, "warehouse"), script));
    }

    private static Answer skep(Path launcher, Path warehouse, String script) throws IOException, InterruptedException {
        return run(
                launcher.toString(),
                "-S",
                "--warehouse",
                warehouse.toString(),
                "--hiveconf",
                "hive.compute.query.using.stats=false",
                "-e",
                script);
    }

    private static Answer run(String... command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(command[0] + " exited with status " + process.exitValue());
        }
        return Answer.parse(output.lines().toList(), "\t");
    }
}
