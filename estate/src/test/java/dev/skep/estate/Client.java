package dev.skep.estate;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skep.session.Script;
import dev.skep.session.StatementText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;

/** A session that runs scripts through JDBC, and gives their rows as the command line prints them. */
public final class Client implements AutoCloseable {
    /** The scripts that {@code bin/estate-check} also gives to Hive, and Hive's answers. */
    public static final Path SCRIPTS = Path.of("src/test/hive").toAbsolutePath();

    /** Settings under which every answer stays the same. */
    public static final List<String> WAYS_TO_RUN = List.of(
            "skep.optimizer.enabled=true", "skep.optimizer.enabled=false", "skep.batch.rows=7", "skep.stage.tasks=3");

    private final Connection connection;

    public Client(Path warehouse) throws SQLException {
        connection = DriverManager.getConnection("jdbc:skep:" + warehouse);
        run("SET hive.local.time.zone=UTC");
    }

    public List<String> run(String script) throws SQLException {
        List<String> lines = new ArrayList<>();
        for (StatementText text : Script.split(script)) {
            try (Statement statement = connection.createStatement()) {
                if (statement.execute(text.sql())) {
                    print(statement.getResultSet(), lines);
                }
            }
        }
        return lines;
    }

    private static void print(ResultSet rows, List<String> lines) throws SQLException {
        String[] cells = new String[rows.getMetaData().getColumnCount()];
        while (rows.next()) {
            for (int i = 0; i < cells.length; i++) {
                cells[i] = requireNonNullElse(rows.getString(i + 1), "NULL");
            }
            lines.add(String.join("\t", cells));
        }
    }

    /** Runs NAME.hql, which must print NAME.out. */
    public void check(String name) throws SQLException, IOException {
        List<String> rows = run(Files.readString(SCRIPTS.resolve(name + ".hql")));
        List<String> expected = Files.readAllLines(SCRIPTS.resolve(name + ".out"));
        for (int i = 0; i < Math.min(rows.size(), expected.size()); i++) {
            assertThat(rows.get(i)).as("line %d of %s.out", i + 1, name).isEqualTo(expected.get(i));
        }
        assertThat(rows).hasSameSizeAs(expected);
    }

    public void refuses(String script, String... words) {
        assertThatThrownBy(() -> run(script))
                .isInstanceOf(SQLException.class)
                .hasMessageContainingAll(words)
                .hasMessageNotContaining("internal error");
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }
}
