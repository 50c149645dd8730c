package dev.skep.bench.suite;

import dev.skep.bench.data.Dataset;
import dev.skep.bench.race.Contest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** TPC-DS, from a folder that holds one HiveQL query in each {@code .sql} file. */
public final class TpcdsSuite {
    private TpcdsSuite() {}

    public static List<Contest> contests(Arena arena, Dataset data, Path queries) throws IOException, SQLException {
        List<Contest> contests = new ArrayList<>();
        try (Stream<Path> files = Files.list(queries)) {
            for (Path file : files.filter(path -> path.toString().endsWith(".sql"))
                    .sorted()
                    .toList()) {
                String name = file.getFileName().toString().replace(".sql", "");
                contests.add(arena.query(name, Files.readString(file).replaceFirst(";\\s*$", "")));
            }
        }
        arena.attach(data, data.tables());
        return contests;
    }
}
