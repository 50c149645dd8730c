package dev.skep.catalog;

import static java.util.stream.Collectors.joining;

import dev.skep.command.CommandContext;
import dev.skep.command.Commands;
import dev.skep.command.Result;
import dev.skep.command.SessionState;
import dev.skep.error.Warnings;
import dev.skep.storage.Disk;
import dev.skep.storage.Folders;
import dev.skep.type.Field;
import dev.skep.vector.Batch;
import dev.skep.vector.Boxing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A session whose disk a test chooses. */
final class Client implements AutoCloseable {
    private final SessionState state;
    private Warnings warnings = new Warnings();

    Client(Path warehouse) {
        this(warehouse, new Disk());
    }

    Client(Path warehouse, Disk disk) {
        state = new SessionState(warehouse, disk);
    }

    /** Runs statements, and gives the rows of the last with their cells stripped and joined by a blank. */
    List<String> run(String... statements) {
        List<String> rows = new ArrayList<>();
        for (String statement : statements) {
            rows.clear();
            warnings = new Warnings();
            try (CommandContext context = new CommandContext(state, warnings);
                    Result result =
                            Commands.of(Commands.parse(statement, false)).run(context)) {
                for (Batch batch = result.next(); batch != null; batch = result.next()) {
                    for (int row = 0; row < batch.size(); row++) {
                        rows.add(text(result.columns(), batch, row));
                    }
                }
            }
        }
        return rows;
    }

    private static String text(List<Field> columns, Batch batch, int row) {
        return IntStream.range(0, columns.size())
                .mapToObj(i -> String.valueOf(Boxing.get(columns.get(i).type(), batch.column(i), row))
                        .strip())
                .collect(joining(" "))
                .strip();
    }

    void set(String key, String value) {
        state.settings(state.settings().with(key, value));
    }

    List<String> warnings() {
        return warnings.messages();
    }

    Catalog catalog() {
        return state.catalog();
    }

    @Override
    public void close() {
        state.close();
    }

    /** The files below a folder, relative to it and in order. */
    static List<String> files(Path folder) {
        return Folders.entries(folder).stream()
                .flatMap(entry -> Files.isDirectory(entry)
                        ? files(entry).stream().map(name -> entry.getFileName() + "/" + name)
                        : Stream.of(entry.getFileName().toString()))
                .toList();
    }

    /** Starts a class of the tests in a JVM of its own. */
    static Process spawn(Class<?> main, Object... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-Xmx256m",
                "-ea",
                "-Dslf4j.internal.verbosity=ERROR",
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path")));
        command.add(main.getName());
        Stream.of(arguments).map(Object::toString).forEach(command::add);
        return new ProcessBuilder(command).redirectErrorStream(true).start();
    }
}
