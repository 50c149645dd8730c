package dev.skep.sqltest;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.sql.SQLWarning;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One run of a test file's steps, through JDBC, in a warehouse of its own. */
final class SqlFile {
    private static final Pattern CONTROL = Pattern.compile("[\\x00-\\x08\\x0b-\\x1f\\x7f]");
    private static final Pattern ESCAPED = Pattern.compile("\\\\x(\\p{XDigit}{2})");
    private static final Pattern LONG_DOUBLE = Pattern.compile("-?\\d{1,7}\\.\\d+(E-?\\d+)?");
    private static final String INTERNAL_ERROR = "XX000";

    private final String name;
    private final Path files;
    private final Path scratch;
    private final Path warehouse;

    SqlFile(String name, Path files, Path folder) throws IOException {
        this.name = name;
        this.files = files;
        scratch = Files.createDirectory(folder.resolve("tmp"));
        warehouse = folder.resolve("warehouse");
    }

    /** Reports every wrong answer at once, but stops at a statement that fails, as the rest depends on it. */
    void run(List<Step> steps, Properties settings) throws IOException, SQLException {
        List<String> problems = new ArrayList<>();
        Throwable cause = null;
        try (Connection connection = DriverManager.getConnection("jdbc:skep:" + warehouse, settings)) {
            for (Step step : steps) {
                String place = "\n" + name + ":" + step.line() + ": " + step.sql() + "\n";
                try (Statement statement = connection.createStatement()) {
                    check(step, statement).ifPresent(problem -> problems.add(place + problem));
                } catch (SQLException e) {
                    problems.add(place + e.getMessage());
                    cause = cause == null && INTERNAL_ERROR.equals(e.getSQLState()) ? e : cause;
                    if (step.kind() == Step.Kind.OK) {
                        break;
                    }
                }
            }
        }
        if (!problems.isEmpty()) {
            throw new AssertionError(String.join("\n", problems), cause);
        }
    }

    private Optional<String> check(Step step, Statement statement) throws IOException, SQLException {
        List<String> expected = step.rows().stream().map(this::expand).toList();
        switch (step.kind()) {
            case ONCE -> {}
            case FILE -> {
                Path file = scratch.resolve(step.argument());
                Files.createDirectories(file.getParent());
                Files.writeString(
                        file,
                        ESCAPED.matcher(step.sql() + "\n")
                                .replaceAll(hex -> Character.toString(Integer.parseInt(hex.group(1), 16))));
            }
            case OK, RUN -> fetch(step, statement);
            case ERROR -> {
                return checkFailure(step, statement);
            }
            case WARNS -> {
                fetch(step, statement);
                return mentions(warnings(statement), step.argument());
            }
            case ORDERED -> {
                return compare(step, expected, fetch(step, statement));
            }
            case MULTISET -> {
                return compare(
                        step,
                        expected.stream().sorted().toList(),
                        fetch(step, statement).stream().sorted().toList());
            }
            case CONTAINS -> {
                return findMissing(expected, fetch(step, statement));
            }
        }
        return Optional.empty();
    }

    /** A missing feature counts only when the step names it, and a crash never does. */
    private Optional<String> checkFailure(Step step, Statement statement) throws SQLException {
        try {
            return Optional.of("must fail, but gave " + fetch(step, statement));
        } catch (SQLException e) {
            if (INTERNAL_ERROR.equals(e.getSQLState())
                    || (e instanceof SQLFeatureNotSupportedException
                            && step.argument().isEmpty())) {
                throw e;
            }
            return mentions(String.valueOf(e.getMessage()), step.argument());
        }
    }

    private Optional<String> mentions(String message, String text) {
        return !message.isEmpty() && message.contains(expand(text))
                ? Optional.empty()
                : Optional.of("expected a message with '" + text + "', got: " + message);
    }

    private static String warnings(Statement statement) throws SQLException {
        List<String> messages = new ArrayList<>();
        for (SQLWarning warning = statement.getWarnings(); warning != null; warning = warning.getNextWarning()) {
            messages.add(warning.getMessage());
        }
        return String.join("\n", messages);
    }

    private List<String> fetch(Step step, Statement statement) throws SQLException {
        List<String> lines = new ArrayList<>();
        boolean trim = step.has("trim") || step.kind() == Step.Kind.CONTAINS;
        if (statement.execute(expand(step.sql()))) {
            ResultSet rows = statement.getResultSet();
            String[] cells = new String[rows.getMetaData().getColumnCount()];
            while (rows.next()) {
                for (int i = 0; i < cells.length; i++) {
                    cells[i] = requireNonNullElse(rows.getString(i + 1), trim ? "" : "NULL");
                }
                for (String line : String.join("\t", cells).split("\n", -1)) {
                    String visible = CONTROL.matcher(line)
                            .replaceAll(
                                    c -> "\\\\x%02x".formatted((int) c.group().charAt(0)));
                    if (!trim || !visible.isBlank()) {
                        lines.add(trim ? trimCells(visible) : visible);
                    }
                }
            }
        }
        return lines;
    }

    private static String trimCells(String line) {
        return Stream.of(line.split("\t"))
                .map(String::strip)
                .filter(cell -> !cell.isEmpty())
                .collect(joining("\t"));
    }

    private static Optional<String> compare(Step step, List<String> expected, List<String> actual) {
        boolean same = step.has("approx") ? nearlyEqual(expected, actual) : expected.equals(actual);
        return same
                ? Optional.empty()
                : Optional.of(
                        "-- expected\n" + String.join("\n", expected) + "\n-- but got\n" + String.join("\n", actual));
    }

    /** The order in which threads add up doubles changes their last digits. */
    private static boolean nearlyEqual(List<String> expected, List<String> actual) {
        String[] want = String.join("\t", expected).split("\t", -1);
        String[] got = String.join("\t", actual).split("\t", -1);
        return expected.size() == actual.size()
                && want.length == got.length
                && IntStream.range(0, want.length).allMatch(i -> want[i].equals(got[i]) || areClose(want[i], got[i]));
    }

    private static boolean areClose(String want, String got) {
        return LONG_DOUBLE.matcher(want).matches()
                && LONG_DOUBLE.matcher(got).matches()
                && Math.abs(Double.parseDouble(want) - Double.parseDouble(got))
                        <= 1e-9 * Math.max(1, Math.abs(Double.parseDouble(want)));
    }

    private static Optional<String> findMissing(List<String> expected, List<String> actual) {
        int at = 0;
        for (String line : expected) {
            while (at < actual.size() && !startsWithWords(actual.get(at), trimCells(line))) {
                at++;
            }
            if (at++ == actual.size()) {
                return Optional.of("-- missing or out of place\n" + line + "\n-- in\n" + String.join("\n", actual));
            }
        }
        return Optional.empty();
    }

    private static boolean startsWithWords(String line, String start) {
        return line.startsWith(start)
                && (line.length() == start.length() || Character.isWhitespace(line.charAt(start.length())));
    }

    private String expand(String text) {
        return text.replace("${TMP}", scratch.toString())
                .replace("${FILES}", files.toString())
                .replace("${WAREHOUSE}", warehouse.toString());
    }
}
