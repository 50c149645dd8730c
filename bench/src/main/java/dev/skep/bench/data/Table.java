package dev.skep.bench.data;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A generated table: its columns, and its rows as lines of text with {@code |} between the fields. */
public record Table(String name, List<Column> columns, Supplier<Stream<String>> lines) {
    /** The type is spelled so that both engines understand it. */
    public record Column(String name, String type) {}

    /** The columns as CREATE TABLE lists them. */
    public String definition() {
        return columns.stream().map(column -> column.name + " " + column.type).collect(joining(", "));
    }
}
