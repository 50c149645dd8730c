package dev.skep.bench.suite;

import dev.skep.bench.data.Dataset;
import dev.skep.bench.data.Format;
import dev.skep.bench.data.Table;
import dev.skep.bench.race.Contest;
import dev.skep.bench.race.Contest.Entry;
import dev.skep.bench.race.DuckDb;
import dev.skep.bench.race.Skep;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;

/**
 * What a suite sets its contests up in.
 *
 * @param scratch a folder that is deleted after the race; Skep's warehouse is inside it
 * @param analyze whether Skep gathers statistics on each table before the race
 */
public record Arena(Skep skep, DuckDb duckDb, Path scratch, Format format, boolean analyze) {
    /** Where {@link #skep} keeps its own tables. */
    public static Path warehouse(Path scratch) {
        return scratch.resolve("warehouse");
    }

    void attach(Dataset data, List<Table> tables) throws IOException, SQLException {
        for (Table table : tables) {
            skep.attach(data, table, format);
            duckDb.attach(data, table, format);
            if (analyze) {
                skep.run("ANALYZE TABLE " + table.name() + " COMPUTE STATISTICS FOR COLUMNS");
            }
        }
    }

    Contest query(String name, String hiveQl) {
        return query(name, hiveQl, DuckDb.translate(hiveQl));
    }

    Contest query(String name, String hiveQl, String duckDbSql) {
        return new Contest(name, Entry.query(skep, hiveQl), Entry.query(duckDb, duckDbSql));
    }
}
