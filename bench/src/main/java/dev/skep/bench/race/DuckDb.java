package dev.skep.bench.race;

import static java.util.stream.Collectors.joining;

import dev.skep.bench.data.Dataset;
import dev.skep.bench.data.Format;
import dev.skep.bench.data.Table;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.UUID;

/** DuckDB in this process, reading files in place. It is told the column types, so it spends nothing on guessing. */
public final class DuckDb extends Engine {
    private final boolean inMemory;

    /** With {@code inMemory}, it copies each table into its own storage instead. */
    public DuckDb(boolean inMemory) throws SQLException {
        super("jdbc:duckdb:");
        this.inMemory = inMemory;
        run("SET autoinstall_known_extensions = false");
        run("SET default_null_order = 'NULLS_LAST_ON_ASC_FIRST_ON_DESC'"); // Hive's order.
        // Division by zero is NULL, as in Hive.
        run("SET ieee_floating_point_ops = false");
        run("SET error_on_division_by_zero = false");
        if (!inMemory) {
            // It would count on most of the machine. It gets as much as Skep's heap may take.
            run("SET memory_limit = '" + (Runtime.getRuntime().maxMemory() >> 20) + "MiB'");
            run("SET temp_directory = "
                    + literal(Path.of(System.getProperty("java.io.tmpdir"), "duckdb-" + UUID.randomUUID())));
        }
    }

    /** Respells what DuckDB writes differently from HiveQL: quoted names, the alias "at" and intervals of days. */
    public static String translate(String hiveQl) {
        return hiveQl.replace('`', '"')
                .replaceAll("\\) at,", ") \"at\",")
                .replaceAll("(?i)([-+])\\s*(\\d+)\\s+days\\b", "$1 $2");
    }

    /** DuckDB cannot read ORC, so for that format it reads the same rows as Parquet. */
    @Override
    public void attach(Dataset data, Table table, Format format) throws IOException, SQLException {
        run(declaration(data, table, format));
    }

    /** The statement that {@link #attach} runs. */
    public String declaration(Dataset data, Table table, Format format) throws IOException, SQLException {
        String source = format == Format.TEXT
                ? readText(data, table)
                : "read_parquet(%s)".formatted(literal(parquet(data, table).resolve("*.parquet")));
        return declaration(
                table.name(), table.columns().stream().map(Table.Column::name).collect(joining(", ")), source);
    }

    /** Gives a name to the rows of a table function. */
    public void declare(String name, String source) throws SQLException {
        run(declaration(name, "*", source));
    }

    private String declaration(String name, String columns, String source) {
        return "CREATE %s %s AS SELECT %s FROM %s".formatted(inMemory ? "TABLE" : "VIEW", name, columns, source);
    }

    /** The Parquet files that both engines read are DuckDB's own, so their layout cannot favour Skep. */
    Path parquet(Dataset data, Table table) throws IOException, SQLException {
        return data.files(
                table,
                Format.PARQUET,
                folder -> run("COPY (SELECT * FROM %s) TO %s"
                        .formatted(readText(data, table), literal(folder.resolve("data.parquet")))));
    }

    private String readText(Dataset data, Table table) throws IOException, SQLException {
        String columns = table.columns().stream()
                .map(column -> "'%s': '%s'".formatted(column.name(), column.type()))
                .collect(joining(", "));
        return "read_csv(%s, columns = {%s}, delim = '|', header = false, quote = '', escape = '', nullstr = '\\N', auto_detect = false)"
                .formatted(literal(data.text(table).resolve("*.tbl")), columns);
    }

    @Override
    public String literal(Path path) {
        return "'" + path.toString().replace("'", "''") + "'";
    }
}
