package dev.skep.format.csv;

import static dev.skep.format.text.TextHead.SAMPLE_BYTES;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.error.Warnings;
import dev.skep.format.Container;
import dev.skep.format.FileSchema;
import dev.skep.format.SerDe;
import dev.skep.format.StorageFormat;
import dev.skep.format.row.Remedies;
import dev.skep.format.row.Separators;
import dev.skep.format.row.TableProperties;
import dev.skep.format.text.TextHead;
import dev.skep.storage.DataFile;
import dev.skep.type.Field;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Works out a table for a CSV file from its first megabytes: separator, titles, header, names and types. */
public final class CsvInference {
    private static final int SHAPE_BYTES = 128 << 10;
    private static final int SHAPE_RECORDS = 200;
    private static final int MAX_FILES_COMPARED = 20;
    private static final String HEADER = "skip.header.line.count";

    private final DataFile file;
    private final Map<String, String> properties;
    private final Warnings warnings;

    private CsvInference(DataFile file, Map<String, String> given, Warnings warnings) {
        this.file = file;
        this.warnings = warnings;
        properties = new TreeMap<>(given);
        properties.put(CsvDialect.TYPED, "true");
        properties.putIfAbsent(CsvDialect.ESCAPE, "");
    }

    /** The schema of the first file, which the others must share. What {@code given} says is not inferred. */
    public static FileSchema of(List<DataFile> files, Map<String, String> given, Warnings warnings) {
        return new CsvInference(files.getFirst(), given, warnings).infer(files.subList(1, files.size()));
    }

    private FileSchema infer(List<DataFile> others) {
        byte[] text = TextHead.of(file, SAMPLE_BYTES, properties);
        if (!properties.containsKey(CsvDialect.SEPARATOR)) {
            CsvSample best = Remedies.USUAL_DELIMITERS
                    .chars()
                    .mapToObj(separator -> sample(
                            text,
                            SHAPE_BYTES,
                            Map.of(CsvDialect.SEPARATOR, Character.toString(separator)),
                            SHAPE_RECORDS))
                    .max(Comparator.comparingDouble(CsvSample::score))
                    .orElseThrow();
            // A separator that most lines lack is part of the values of a single column.
            char separator = 2 * best.score() > best.records().size() ? best.separator() : absentSeparator(text);
            properties.put(CsvDialect.SEPARATOR, Character.toString(separator));
        }
        CsvSample sample = sample(text, SAMPLE_BYTES, Map.of(), Integer.MAX_VALUE);
        if (sample.records().isEmpty()) {
            throw new SkepException(ErrorCode.BAD_FILE, file.location() + " has no whole line to infer columns from");
        }
        TableProperties given = new TableProperties(Map.copyOf(properties));
        boolean told = properties.containsKey(HEADER);
        int first =
                told ? Math.clamp(given.count(HEADER) - 1L, 0, sample.records().size() - 1) : tableStart(sample, given);
        int width = width(sample, first);
        ColumnTypes types = new ColumnTypes(file.location(), sample, first + 1, width, given);
        boolean header = told ? given.count(HEADER) > 0 : isHeader(sample, first, width, types);
        if (header) {
            compareHeaders(sample, first, others);
        } else {
            types = new ColumnTypes(file.location(), sample, first, width, given);
            warnOfTitles(sample, first);
        }

        List<Field> columns = new ArrayList<>();
        Set<String> names = new HashSet<>();
        for (int column = 0; column < width; column++) {
            String name = name(header ? sample.field(first, column) : "", column, names);
            columns.add(new Field(name, types.choose(column, name, warnings)));
        }
        types.properties().forEach(properties::putIfAbsent);
        if (header || first > 0) {
            properties.putIfAbsent(HEADER, Integer.toString(header ? first + 1 : first));
        }
        if (sample.spaced()) {
            properties.putIfAbsent(Spelling.TRIM, "true");
        }
        if (sample.separator() == 1) {
            properties.putIfAbsent("serialization.null.format", "\\N");
        }
        return new FileSchema(StorageFormat.of(SerDe.OPEN_CSV.className(), Container.TEXT, properties), columns);
    }

    /** The first record below the titles, and below a row that names groups of columns in the header under it. */
    private int tableStart(CsvSample sample, TableProperties given) {
        int first = sample.titles();
        int width = sample.width();
        if (first + 2 >= sample.records().size() || !sample.isSparse(first) || !areNames(sample, first + 1, width)) {
            return first;
        }
        ColumnTypes types = new ColumnTypes(file.location(), sample, first + 2, width, given);
        return standsOut(sample, first + 1, width, types) ? first + 1 : first;
    }

    private static char absentSeparator(byte[] text) {
        return (char) Remedies.USUAL_DELIMITERS
                .chars()
                .filter(separator -> Separators.indexOf(text, 0, text.length, (byte) separator) == text.length)
                .findFirst()
                .orElse(',');
    }

    private CsvSample sample(byte[] text, int mostBytes, Map<String, String> trial, int mostRecords) {
        Map<String, String> all = new HashMap<>(properties);
        all.putAll(trial);
        return CsvSample.of(
                text, Math.min(text.length - 1, mostBytes + 1), CsvDialect.of(new TableProperties(all)), mostRecords);
    }

    /** Columns at the right that hold nothing, not even a name, come from separators at the ends of lines. */
    private static int width(CsvSample sample, int first) {
        int width = Math.max(sample.width(), sample.records().get(first).size());
        for (; width > 1; width--) {
            int last = width - 1;
            if (IntStream.range(first, sample.records().size())
                    .anyMatch(record -> !sample.field(record, last).isEmpty())) {
                break;
            }
        }
        return width;
    }

    /** Names stand out above numbers and dates. Above text alone, they are taken for names if they could be. */
    private boolean isHeader(CsvSample sample, int first, int width, ColumnTypes types) {
        if (sample.separator() == 1) {
            return false;
        }
        if (IntStream.range(0, width).anyMatch(types::isTyped)) {
            return standsOut(sample, first, width, types);
        }
        boolean names = areNames(sample, first, width);
        warnings.add("line " + sample.lines().get(first) + " of " + file.location() + " is read as "
                + (names ? "the header" : "a row")
                + ", although nothing sets it apart. To say otherwise, use CREATE TABLE ... LIKE FILE CSV ... TBLPROPERTIES ('"
                + HEADER + "'='" + (names ? first : first + 1) + "')");
        return names;
    }

    private static boolean standsOut(CsvSample sample, int record, int width, ColumnTypes types) {
        return IntStream.range(0, width)
                .anyMatch(column -> types.isTyped(column) && !types.admits(column, sample.field(record, column)));
    }

    private static boolean areNames(CsvSample sample, int record, int width) {
        return IntStream.range(0, width)
                        .mapToObj(column -> sample.field(record, column))
                        .filter(field -> field.matches("(?s)[\\p{L}_#].*"))
                        .distinct()
                        .count()
                == width;
    }

    /** With no header between them and the rows, titles may be rows that are mostly empty. */
    private void warnOfTitles(CsvSample sample, int first) {
        if (IntStream.range(0, first).anyMatch(record -> sample.filled(record) > 0)) {
            warnings.add("what stands above line " + sample.lines().get(first) + " of " + file.location()
                    + " is left out as a title. To read it as rows, use CREATE TABLE ... LIKE FILE CSV ... TBLPROPERTIES ('"
                    + HEADER + "'='0')");
        }
    }

    private void compareHeaders(CsvSample sample, int header, List<DataFile> others) {
        for (int i = 0; i < others.size(); i += Math.ceilDiv(others.size(), MAX_FILES_COMPARED)) {
            List<List<String>> records = sample(
                            TextHead.of(others.get(i), SHAPE_BYTES, properties), SHAPE_BYTES, Map.of(), header + 1)
                    .records();
            if (records.size() > header
                    && !records.get(header)
                            .toString()
                            .equalsIgnoreCase(sample.records().get(header).toString())) {
                throw new SkepException(
                        ErrorCode.BAD_FILE,
                        others.get(i).location() + " has the header " + records.get(header) + ", and " + file.location()
                                + " has " + sample.records().get(header));
            }
        }
    }

    /** A name that needs no quotes, unless it is a keyword, and that is not taken. */
    private static String name(String title, int column, Set<String> taken) {
        String plain = title.toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{M}\\p{N}_]+", " ")
                .strip()
                .replace(' ', '_');
        String base = plain.isEmpty() ? "col" + (column + 1) : plain;
        String name = base;
        for (int copy = 2; !taken.add(name); copy++) {
            name = base + "_" + copy;
        }
        return name;
    }
}
