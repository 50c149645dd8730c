package dev.skep.format.csv;

import dev.skep.error.Warnings;
import dev.skep.format.row.TableProperties;
import dev.skep.type.Primitive;
import dev.skep.type.Type;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Chooses the types of a CSV file's columns from a sample. Where two readings give different values, it chooses neither. */
final class ColumnTypes {
    private static final Pattern MISSING = Pattern.compile("(?i)|null|n/?a|#n/a|\\\\N|-|none");
    private static final Pattern DECORATED =
            Pattern.compile("[-+(\\p{Sc}\\s\u2212]*\\d[\\d.,'/\\s\u00a0\u202f\u2019-]*[%)\\p{Sc}\\s-]*");

    private final String location;
    private final CsvSample sample;
    private final int firstRecord;
    private final List<Reading> readings;
    /** For each column, the readings that fit all of its fields. */
    private final List<List<Reading>> fitting = new ArrayList<>();

    private final boolean decimalComma;
    private final boolean decimalPoint;
    private final Map<String, String> properties = new TreeMap<>();

    ColumnTypes(String location, CsvSample sample, int firstRecord, int width, TableProperties given) {
        this.location = location;
        this.sample = sample;
        this.firstRecord = firstRecord;
        readings = Reading.all(given);
        for (int column = 0; column < width; column++) {
            List<String> values = values(column);
            fitting.add(
                    values.isEmpty()
                            ? List.of()
                            : readings.stream()
                                    .filter(reading -> values.stream().allMatch(reading.fits()))
                                    .toList());
        }
        String point = given.text(Spelling.DECIMAL_POINT);
        boolean commas = fitting.stream()
                .anyMatch(fits -> !fits.isEmpty() && fits.stream().allMatch(ColumnTypes::hasDecimalComma));
        boolean points = fitting.stream()
                .anyMatch(fits -> !fits.isEmpty()
                        && fits.getFirst().type().isNumeric()
                        && fits.stream().noneMatch(ColumnTypes::hasDecimalComma)
                        && fits.getFirst().numbers() != Reading.Numbers.ANY);
        decimalComma = point != null ? point.equals(",") : commas && !points;
        decimalPoint = point != null ? point.equals(".") : points;
    }

    private static boolean hasDecimalComma(Reading reading) {
        return reading.numbers() == Reading.Numbers.COMMA;
    }

    private List<String> values(int column) {
        Set<String> distinct = new LinkedHashSet<>();
        for (int record = firstRecord; record < sample.records().size(); record++) {
            distinct.add(sample.field(record, column));
        }
        return distinct.stream()
                .filter(value -> value.length() > 4 || !MISSING.matcher(value).matches())
                .toList();
    }

    /** Whether a column's fields are numbers, dates or truth values. */
    boolean isTyped(int column) {
        return !fitting.get(column).isEmpty();
    }

    /** Whether some text could be a field of a column that {@link #isTyped}. */
    boolean admits(int column, String text) {
        boolean numeric = fitting.get(column).getFirst().type().isNumeric();
        return MISSING.matcher(text).matches()
                || (numeric ? readings : fitting.get(column))
                        .stream().anyMatch(reading -> reading.fits().test(text));
    }

    /** The properties that the chosen types need. */
    Map<String, String> properties() {
        return properties;
    }

    Type choose(int column, String name, Warnings warnings) {
        List<Reading> fits = fitting.get(column).stream()
                .filter(reading -> reading.numbers() == Reading.Numbers.ANY || hasDecimalComma(reading) == decimalComma)
                .toList();
        String doubt = fits.isEmpty() ? nearMiss(column) : ambiguity(column, fits);
        if (doubt != null) {
            warnings.add("column '" + name + "' of " + location + " is read as STRING: " + doubt);
        }
        if (doubt != null || fits.isEmpty()) {
            return Primitive.STRING;
        }
        Reading chosen = fits.stream()
                .filter(reading -> fits.stream().noneMatch(reading::mirrors) || isSettled(reading))
                .findFirst()
                .orElse(fits.getFirst());
        if (hasDecimalComma(chosen) || chosen.numbers() == Reading.Numbers.POINT_GROUPED) {
            properties.put(Spelling.DECIMAL_POINT, decimalComma ? "," : ".");
            properties.put(Spelling.GROUPING, decimalComma ? "." : ",");
        }
        if (!chosen.pattern().isEmpty()) {
            properties.merge(
                    chosen.type() == Primitive.DATE ? Spelling.DATE_FORMATS : Spelling.TIMESTAMP_FORMATS,
                    chosen.pattern(),
                    (list, more) -> list.contains(more) ? list : list + "," + more);
        }
        return chosen.type();
    }

    /** Whether some column fits only this order of day and month, and none only the other. */
    private boolean isSettled(Reading reading) {
        return fitting.stream()
                        .anyMatch(
                                fits -> fits.contains(reading) && fits.stream().noneMatch(reading::mirrors))
                && !isContradicted(reading);
    }

    private boolean isContradicted(Reading reading) {
        return fitting.stream()
                .anyMatch(fits -> !fits.contains(reading) && fits.stream().anyMatch(reading::mirrors));
    }

    private @Nullable String ambiguity(int column, List<Reading> fits) {
        Reading first = fits.getFirst();
        boolean twoOrders = fits.stream().anyMatch(first::mirrors);
        if (twoOrders ? fits.stream().noneMatch(this::isSettled) : isContradicted(first)) {
            String key = first.type() == Primitive.DATE ? Spelling.DATE_FORMATS : Spelling.TIMESTAMP_FORMATS;
            return example(column, first.fits())
                    + " may have the day or the month first. Say which with CREATE TABLE ... LIKE FILE CSV ... TBLPROPERTIES ('"
                    + key + "'='" + first.pattern() + "')";
        }
        // A point is a decimal point unless semicolons hint at a locale in which it is not.
        boolean doubtful = first.numbers() == Reading.Numbers.POINT_GROUPED
                || (first.numbers() == Reading.Numbers.POINT && sample.separator() == ';');
        if (doubtful && !decimalPoint) {
            return example(column, text -> text.contains(",") || text.contains("."))
                    + " may be thousands or a fraction. Say which with CREATE TABLE ... LIKE FILE CSV ... TBLPROPERTIES ('"
                    + Spelling.DECIMAL_POINT + "'='.') or ','";
        }
        return null;
    }

    /** Why a column that looks like numbers or dates is not. */
    private @Nullable String nearMiss(int column) {
        List<String> values = values(column);
        List<String> some = values.subList(0, Math.min(values.size(), 50));
        for (Reading reading : readings) {
            if (5 * some.stream().filter(reading.fits()).count() >= 4L * some.size()
                    && !some.isEmpty()
                    && !isTyped(column)) {
                return example(column, reading.fits().negate()) + " is not like its other values, which are "
                        + reading.type();
            }
        }
        boolean decorated = !values.isEmpty()
                && values.stream().allMatch(DECORATED.asMatchPredicate())
                && !values.stream().allMatch(text -> text.matches("[\\d -]+"));
        return decorated
                ? example(
                                column,
                                values.stream().anyMatch(this::fitsNothing)
                                        ? this::fitsNothing
                                        : text -> !text.matches("\\d+"))
                        + " is not spelt as a number or a date that can be read safely"
                : null;
    }

    private boolean fitsNothing(String text) {
        return readings.stream().noneMatch(reading -> reading.fits().test(text));
    }

    private String example(int column, Predicate<String> wanted) {
        int record = firstRecord;
        while (record < sample.records().size() - 1
                && (MISSING.matcher(sample.field(record, column)).matches()
                        || !wanted.test(sample.field(record, column)))) {
            record++;
        }
        return "'" + sample.field(record, column) + "' on line "
                + sample.lines().get(record);
    }
}
