package dev.skep.bench.suite;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.skep.bench.data.Dataset;
import dev.skep.bench.race.Answer;
import dev.skep.bench.race.Contest;
import io.trino.tpch.TpchTable;
import java.io.IOException;
import java.io.InputStream;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The 22 TPC-H queries, as the generator ships them. */
public final class TpchSuite {
    /** The scale of the answers that come with the generator. */
    private static final double PUBLISHED_SCALE = 0.01;

    private TpchSuite() {}

    public static List<Contest> contests(Arena arena, Dataset data, double scale) throws IOException, SQLException {
        arena.attach(data, data.tables());
        List<Contest> contests = new ArrayList<>();
        for (int number = 1; number <= 22; number++) {
            List<String> statements = statements(number);
            for (String view : statements.subList(0, statements.size() - 1)) {
                arena.skep().run(view);
                arena.duckDb().run(view);
            }
            Contest query = arena.query("q" + number, statements.getLast());
            Optional<Answer> published = scale == PUBLISHED_SCALE
                    ? Optional.of(Answer.parse(lines("q" + number + ".result"), "|"))
                    : Optional.empty();
            contests.add(new Contest(query.name(), query.skep(), query.duckDb(), published));
        }
        return contests;
    }

    /** A query, after the views that it needs. */
    static List<String> statements(int number) throws IOException {
        return List.of(String.join("\n", lines("q" + number + ".sql")).strip().split(";"));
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
