package dev.skep.bench.suite;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.skep.bench.data.Dataset;
import dev.skep.bench.race.Answer;
import dev.skep.bench.suite.Workload.Query;
import io.trino.tpch.TpchTable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The 22 TPC-H queries, as the generator ships them. */
public final class TpchSuite {
    /** The scale of the answers that come with the generator. */
    private static final double PUBLISHED_SCALE = 0.01;

    private TpchSuite() {}

    public static Workload of(Dataset data, double scale) throws IOException {
        List<String> views = new ArrayList<>();
        List<Query> queries = new ArrayList<>();
        for (int number = 1; number <= 22; number++) {
            List<String> statements = statements(number);
            views.addAll(statements.subList(0, statements.size() - 1));
            Optional<Answer> published = scale == PUBLISHED_SCALE ? Optional.of(published(number)) : Optional.empty();
            queries.add(new Query("q" + number, statements.getLast(), statements.getLast(), published));
        }
        return new Workload(data, data.tables(), views, queries);
    }

    private static Answer published(int number) throws IOException {
        return Answer.parse(
                lines("q" + number + ".result").stream()
                        .map(line -> line.replaceAll("\\bnull\\b", "NULL"))
                        .toList(),
                "|");
    }

    /** A query, after the views that it needs. */
    static List<String> statements(int number) throws IOException {
        return List.of(inHiveQl(String.join("\n", lines("q" + number + ".sql")))
                .strip()
                .split(";"));
    }

    /** Respells the three things that the generator's texts write in Trino's dialect. */
    private static String inHiveQl(String sql) {
        return sql.replaceAll("decimal '([\\d.]+)'", "$1")
                .replaceAll("date\\(('[-\\d]+')\\)", "DATE $1")
                .replaceAll("(?s)(count\\(o_orderkey\\))(.*) \\(c_custkey, c_count\\)", "$1 AS c_count$2");
    }

    private static List<String> lines(String file) throws IOException {
        try (InputStream in = requireNonNull(TpchTable.class.getResourceAsStream("queries/" + file), file)) {
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("--") && !line.isBlank())
                    .toList();
        }
    }
}
