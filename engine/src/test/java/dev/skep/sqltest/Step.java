package dev.skep.sqltest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * One block of an SQL test file: a head line, a statement, and after {@code ----} the rows expected. See
 * docs/testing.md for the format.
 */
record Step(int line, Kind kind, String argument, String sql, List<String> rows) {
    enum Kind {
        OK("statement ok"),
        ERROR("statement error"),
        WARNS("statement warns"),
        ORDERED("query ordered"),
        MULTISET("query multiset"),
        CONTAINS("query contains"),
        RUN("query run"),
        FILE("file"),
        ONCE("once");

        private final String head;

        Kind(String head) {
            this.head = head;
        }
    }

    boolean has(String option) {
        return List.of(argument.split(" ")).contains(option);
    }

    static List<Step> read(Path file) throws IOException {
        List<String> lines = Files.readAllLines(file);
        List<Step> steps = new ArrayList<>();
        int at = 0;
        while (at < lines.size()) {
            String head = lines.get(at++);
            if (head.isBlank() || head.startsWith("#") || head.startsWith("--")) {
                continue;
            }
            int line = at;
            Kind kind = kindOf(head, file + ":" + line);
            String argument = head.substring(kind.head.length()).strip();
            while (at < lines.size()
                    && !lines.get(at).isEmpty()
                    && !lines.get(at).equals("----")) {
                at++;
            }
            String sql = String.join("\n", lines.subList(line, at));
            List<String> rows = List.of();
            if (at < lines.size() && lines.get(at).equals("----")) {
                rows = rows(lines.subList(++at, lines.size()), argument);
                at += rows.size();
            }
            steps.add(new Step(line, kind, argument, sql, rows));
        }
        return steps;
    }

    /** Rows end at an empty line, unless {@code rows=N} counts them because some are empty. */
    private static List<String> rows(List<String> rest, String options) {
        for (String option : options.split(" ")) {
            if (option.startsWith("rows=")) {
                return rest.subList(0, Integer.parseInt(option.substring("rows=".length())));
            }
        }
        return rest.stream().takeWhile(row -> !row.isEmpty()).toList();
    }

    private static Kind kindOf(String head, String place) {
        for (Kind kind : Kind.values()) {
            if ((head + " ").startsWith(kind.head + " ")) {
                return kind;
            }
        }
        throw new IllegalArgumentException(place + ": not the head of a step: " + head);
    }
}
