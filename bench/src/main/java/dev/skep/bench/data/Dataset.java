package dev.skep.bench.data;

import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;

/** Tables at one scale, kept under {@code FOLDER/format/table/} so that later runs reuse the files. */
public record Dataset(Path folder, List<Table> tables) {
    /** Fills an empty folder with a table's files. */
    @FunctionalInterface
    public interface Filler {
        void fill(Path folder) throws IOException, SQLException;
    }

    static Dataset of(Path root, String name, double scale, List<Table> tables) {
        String suffix = BigDecimal.valueOf(scale).stripTrailingZeros().toPlainString();
        return new Dataset(root.toAbsolutePath().resolve(name + "-" + suffix), tables);
    }

    public Table table(String name) {
        return tables.stream()
                .filter(table -> table.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** The folder of a table's text, which is generated if it is not there yet. */
    public Path text(Table table) throws IOException, SQLException {
        return files(table, Format.TEXT, staging -> {
            try (Writer out = Files.newBufferedWriter(staging.resolve("data.tbl"))) {
                for (Iterator<String> lines = table.lines().get().iterator(); lines.hasNext(); ) {
                    out.append(lines.next()).append('\n');
                }
            }
        });
    }

    /** The folder of a table in a format. It appears whole or not at all, so an interrupted run leaves no half. */
    public Path files(Table table, Format format, Filler filler) throws IOException, SQLException {
        Path parent = folder.resolve(format.name().toLowerCase(Locale.ROOT));
        Path target = parent.resolve(table.name());
        if (!Files.isDirectory(target)) {
            System.err.println("generating " + target);
            Path staging = Files.createTempDirectory(Files.createDirectories(parent), ".staging");
            filler.fill(staging);
            Files.move(staging, target);
        }
        return target;
    }
}
