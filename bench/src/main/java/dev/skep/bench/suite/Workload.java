package dev.skep.bench.suite;

import dev.skep.bench.data.Dataset;
import dev.skep.bench.data.Format;
import dev.skep.bench.data.Table;
import dev.skep.bench.race.Answer;
import dev.skep.bench.race.Contest;
import dev.skep.bench.race.Contest.Entry;
import dev.skep.bench.race.DuckDb;
import dev.skep.bench.race.Engine;
import dev.skep.bench.race.Skep;
import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Queries, and the tables and views that they read. */
public record Workload(Dataset data, List<Table> tables, List<String> views, List<Query> queries) {
    /** A query in both dialects. */
    public record Query(String name, String hiveQl, String duckDbSql, Optional<Answer> published) {
        Query(String name, String hiveQl) {
            this(name, hiveQl, DuckDb.translate(hiveQl));
        }

        Query(String name, String hiveQl, String duckDbSql) {
            this(name, hiveQl, duckDbSql, Optional.empty());
        }

        /** Skep against itself, set up in another way. */
        public Contest contest(Skep skep, Skep rival) {
            return new Contest(name, Entry.query(skep, hiveQl), Entry.query(rival, hiveQl), published);
        }

        public Contest contest(Skep skep, DuckDb duckDb) {
            return new Contest(name, Entry.query(skep, hiveQl), Entry.query(duckDb, duckDbSql), published);
        }
    }

    public void declareIn(Engine engine, Format format) throws IOException, SQLException {
        for (Table table : tables) {
            engine.attach(data, table, format);
        }
        for (String view : views) {
            engine.run(view);
        }
    }

    /** The same with only the columns that some query names, for an engine that would hold the others in memory too. */
    public Workload withNamedColumns() {
        String texts = queries.stream().map(Query::duckDbSql).collect(Collectors.joining()) + views;
        List<Table> narrowed = tables.stream()
                .map(table -> new Table(
                        table.name(),
                        table.columns().stream()
                                .filter(column -> texts.contains(column.name()))
                                .toList(),
                        table.lines()))
                .toList();
        return new Workload(data, narrowed, views, queries);
    }

    public void analyzeIn(Skep skep) throws SQLException {
        for (Table table : tables) {
            skep.run("ANALYZE TABLE " + table.name() + " COMPUTE STATISTICS FOR COLUMNS");
        }
    }
}
