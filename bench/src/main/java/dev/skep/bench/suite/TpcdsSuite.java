package dev.skep.bench.suite;

import dev.skep.bench.data.Dataset;
import dev.skep.bench.suite.Workload.Query;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** TPC-DS, from a folder that holds one HiveQL query in each {@code .sql} file. */
public final class TpcdsSuite {
    private TpcdsSuite() {}

    public static Workload of(Dataset data, Path folder) throws IOException {
        List<Query> queries = new ArrayList<>();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.filter(path -> path.toString().endsWith(".sql"))
                    .sorted()
                    .toList()) {
                String name = file.getFileName().toString().replace(".sql", "");
                queries.add(new Query(name, Files.readString(file).replaceFirst(";\\s*$", "")));
            }
        }
        return new Workload(data, data.tables(), List.of(), queries);
    }
}
