package dev.skep.function;

import static java.util.stream.Collectors.joining;

import dev.skep.GeneratedPage;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Writes the tables of docs/functions.md from the annotations, and fails if that changed them. */
class FunctionPageTest {
    private static final Map<String, String> SECTION_OF_PACKAGE = new LinkedHashMap<>();

    static {
        section("Operators and conditions", "operator");
        section("Numbers", "math");
        section("Strings", "string");
        section("Dates and times", "time");
        section("Arrays, maps, structs and unions", "collection");
        section("JSON, XML and URLs", "json", "xml", "url");
        section("Hashes, masks and ciphers", "hash", "secret");
        section("Other scalar functions", "misc");
        section("Aggregate functions", "aggregate");
        section("Window functions", "window");
        section("Table functions", "table");
    }

    private static void section(String title, String... packages) {
        for (String name : packages) {
            SECTION_OF_PACKAGE.put(name, title);
        }
    }

    @Test
    void thePageListsEveryFunction() throws IOException {
        GeneratedPage.assertEndsWith(
                "functions.md",
                SECTION_OF_PACKAGE.values().stream()
                        .distinct()
                        .map(FunctionPageTest::table)
                        .collect(joining("\n")));
    }

    private static String table(String title) {
        return "## " + title + "\n\n| call | what it gives | example | result |\n|---|---|---|---|\n"
                + Functions.descriptions().stream()
                        .filter(function -> title(function).equals(title))
                        .map(FunctionPageTest::row)
                        .collect(joining());
    }

    private static String title(Description function) {
        String name = switch (function.kind()) {
            case SCALAR -> function.family().split("\\.")[3];
            case AGGREGATE -> "aggregate";
            case WINDOW -> "window";
            case TABLE -> "table";
        };
        return SECTION_OF_PACKAGE.getOrDefault(name, SECTION_OF_PACKAGE.get("misc"));
    }

    private static String row(Description function) {
        String aliases =
                function.names().stream().skip(1).map(FunctionPageTest::code).collect(joining(", "));
        return "| %s | %s | %s | %s |\n"
                .formatted(
                        code(function.usage()),
                        function.doc().replace("|", "\\|").replace("<", "&lt;")
                                + (aliases.isEmpty() ? "" : " Also " + aliases + "."),
                        code(function.example()),
                        function.gives()
                                .lines()
                                .map(line -> code(line.replace('\t', ' ')))
                                .collect(joining("<br>")));
    }

    private static String code(String text) {
        return "`" + text.replace("|", "\\|") + "`";
    }
}
