package dev.skep.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skep.format.text.Blocks;
import dev.skep.storage.DataFile;
import dev.skep.type.DecimalType;
import dev.skep.type.Primitive;
import dev.skep.type.Type;
import dev.skep.vector.Boxing;
import dev.skep.vector.BytesVector;
import dev.skep.vector.text.ValueParser;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DelimitedTextTest {
    private static final List<Type> TYPES = List.of(
            Primitive.STRING,
            Primitive.TINYINT,
            Primitive.BIGINT,
            Primitive.DOUBLE,
            Primitive.DATE,
            Primitive.TIMESTAMP,
            new DecimalType(9, 2),
            new DecimalType(30, 7),
            new DecimalType(18, 0),
            new DecimalType(18, 12));
    private static final List<String> ODD_FIELDS = List.of(
            "",
            "\\N",
            "-",
            ".",
            "é",
            "1x",
            "\13",
            "\f",
            "-0",
            "+5",
            "1.",
            ".5",
            "1e3",
            " 7",
            "1/2",
            "1-2",
            "1:2",
            "2020-02-30",
            "2020-1-2");

    @TempDir
    Path folder;

    private static TestTable table(List<Type> types, String... properties) {
        Map<String, String> all = new HashMap<>(Map.of("field.delim", ","));
        for (int i = 0; i < properties.length; i += 2) {
            all.put(properties[i], properties[i + 1]);
        }
        return TestTable.of(Container.TEXT, SerDe.LAZY_SIMPLE, all, types);
    }

    private DataFile file(String text) throws IOException {
        return TestTable.file(folder.resolve("data"), text.getBytes(UTF_8));
    }

    private static String field(Random random, Type type) {
        if (random.nextInt(10) == 0) {
            return ODD_FIELDS.get(random.nextInt(ODD_FIELDS.size()));
        }
        if (type == Primitive.TIMESTAMP) {
            String clock =
                    "%02d:%02d:%02d.123456789x".formatted(random.nextInt(26), random.nextInt(64), random.nextInt(64));
            return LocalDate.ofEpochDay(random.nextInt(-120_000, 120_000)) + " "
                    + clock.substring(0, random.nextInt(7, 20));
        }
        return type == Primitive.DATE
                ? LocalDate.ofEpochDay(random.nextInt(-700_000, 2_900_000)).toString()
                : BigDecimal.valueOf(
                                random.nextLong() >> random.nextInt(64), random.nextBoolean() ? 0 : random.nextInt(9))
                        .toPlainString();
    }

    /** Cuts with the JDK's own methods, and parses each field by the general rules alone. */
    private static List<List<@Nullable Object>> naive(
            String text, List<Type> types, List<Integer> columns, int header, int footer) {
        List<String> lines = text.lines().toList();
        List<List<@Nullable Object>> rows = new ArrayList<>();
        for (int line = header; line < lines.size() - footer; line++) {
            String[] fields = lines.get(line).split(",", -1);
            List<@Nullable Object> row = new ArrayList<>();
            for (int column : columns) {
                Type type = types.get(column);
                String field = column >= fields.length || fields[column].equals("\\N") ? null : fields[column];
                BytesVector one = (BytesVector) Boxing.vector(Primitive.STRING, Collections.singletonList(field));
                row.add(Boxing.get(
                        type, ValueParser.forField(type, ZoneOffset.UTC).parseAll(type, one), 0));
            }
            rows.add(row);
        }
        return rows;
    }

    @RepeatedTest(200)
    void anySplittingReadsWhatANaiveParserDoes(RepetitionInfo repetition) throws IOException {
        Random random = new Random(7919L * repetition.getCurrentRepetition());
        List<Type> types = random.ints(1 + random.nextInt(5), 0, TYPES.size())
                .mapToObj(TYPES::get)
                .toList();
        List<String> endings = List.of(List.of("\n"), List.of("\r\n"), List.of("\n", "\r\n", "\r"))
                .get(random.nextInt(3));
        boolean ragged = random.nextBoolean();
        StringBuilder text = new StringBuilder();
        for (int line = random.nextInt(40); line > 0; line--) {
            int width = ragged && random.nextInt(4) == 0 ? random.nextInt(types.size() + 3) : types.size();
            text.append(IntStream.range(0, width)
                    .mapToObj(i -> field(random, types.get(i % types.size())))
                    .collect(Collectors.joining(",")));
            text.append(line == 1 && random.nextBoolean() ? "" : endings.get(random.nextInt(endings.size())));
        }
        int header = random.nextInt(3);
        int footer = random.nextInt(3);
        List<Integer> columns =
                random.ints(random.nextInt(5), 0, types.size()).boxed().toList();
        TestTable table = table(types, "skip.header.line.count", "" + header, "skip.footer.line.count", "" + footer)
                .with("skep.batch.rows", 1 + random.nextInt(50));
        DataFile file = file((random.nextBoolean() ? "\uFEFF" : "") + text);
        for (long splitBytes : List.of(1L + random.nextInt(60), Long.MAX_VALUE)) {
            assertThat(table.read(file, splitBytes, columns))
                    .isEqualTo(naive(text.toString(), types, columns, header, footer));
        }
    }

    @Test
    void linesLongerThanABlockAndFilesLongerThanAMappingAreRead() throws IOException {
        String text = ("1," + "x".repeat(700_001) + "\r\n" + "2,y\r\n".repeat(1000)).repeat(14);
        List<Type> types = List.of(Primitive.INT, Primitive.STRING);
        for (long splitBytes : List.of(300_000L, Long.MAX_VALUE)) {
            assertThat(table(types, "skip.footer.line.count", "1500")
                            .read(file(text), splitBytes)
                            .equals(naive(text, types, List.of(0, 1), 0, 1500)))
                    .isTrue();
        }
    }

    @Test
    void aLineOverTheLimitIsRefusedByNumber() throws IOException {
        DataFile file = file("short\n" + "x".repeat(Blocks.MAX_RECORD_BYTES + 10));
        assertThatThrownBy(() -> table(List.of(Primitive.STRING)).read(file, Long.MAX_VALUE, List.of()))
                .hasMessageContaining("data:2: ")
                .hasMessageContaining("64 MB");
    }

    @ParameterizedTest
    @ValueSource(longs = {50, 1 << 20})
    void badFieldsAreCountedOnceWithTheFirstLine(long splitBytes) throws IOException {
        TestTable table = table(List.of(Primitive.INT, Primitive.INT), "skip.header.line.count", "1");
        table.read(file("a,b\n" + "1,2\n".repeat(99) + "3,n/a\n4,x\n5,\n6,y\n7,8,9\n1,2,\n"), splitBytes);
        assertThat(table.warnings().messages())
                .satisfiesExactlyInAnyOrder(
                        message -> assertThat(message)
                                .startsWith("3 fields of column 'c1'")
                                .contains("data:101: 'n/a'", "serialization.null.format"),
                        message -> assertThat(message)
                                .startsWith("1 row had more fields")
                                .contains("data:105"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"ISO-8859-1", "UTF-16", "UTF-16LE", "GB18030"})
    void otherCharacterSetsAreWrittenAndRead(String charset) throws IOException {
        TestTable table = table(List.of(Primitive.STRING, Primitive.INT), "serialization.encoding", charset);
        List<List<@Nullable Object>> rows = Collections.nCopies(600, List.of("Müller", 1L));
        DataFile file = table.write(folder, rows);
        assertThat(Files.readString(file.path(), Charset.forName(charset))).isEqualTo("Müller,1\n".repeat(600));
        assertThat(table.read(file, 1000)).isEqualTo(rows);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"plain|VALUES", "a,b|ROWS", "\\N|ROWS", "'a\nb'|NOTHING", "'a\rb'|NOTHING"})
    void theWriterKnowsWhatAReaderWillGetBack(String value, FileEncoder.Fidelity expected) {
        TestTable table = table(List.of(Primitive.STRING, Primitive.INT));
        FileEncoder encoder =
                Formats.of(table.schema().format()).encode(table.schema(), table.settings(), ZoneOffset.UTC);
        encoder.open(OutputStream.nullOutputStream())
                .write(Boxing.batch(List.of(Primitive.STRING, Primitive.INT), List.of(List.of(value, 1L))));
        assertThat(encoder.fidelity()).isEqualTo(expected);
    }
}
