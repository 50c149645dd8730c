package dev.skep.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skep.storage.DataFile;
import dev.skep.type.Primitive;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class QuotedTextTest {
    private static final List<String> PIECES =
            List.of("a", "é", ",", "\"", "\n", "\r\n", "\\", "\",\"", "\n\"", "word ");

    @TempDir
    Path folder;

    private static TestTable table(Map<String, String> properties) {
        return TestTable.of(Container.TEXT, SerDe.OPEN_CSV, properties, List.of(Primitive.STRING, Primitive.STRING));
    }

    private DataFile file(String text) throws IOException {
        return TestTable.file(folder.resolve("data"), text.getBytes(UTF_8));
    }

    private static String value(Random random) {
        return random.ints(random.nextInt(5), 0, PIECES.size())
                .mapToObj(PIECES::get)
                .collect(Collectors.joining());
    }

    private static List<List<@Nullable Object>> rows(Random random) {
        return Stream.generate(() -> List.<@Nullable Object>of(value(random), value(random)))
                .limit(random.nextInt(30))
                .toList();
    }

    @RepeatedTest(60)
    void standardCsvIsReadAcrossAnySplitting(RepetitionInfo repetition) throws IOException {
        Random random = new Random(7919L * repetition.getCurrentRepetition());
        List<List<@Nullable Object>> rows = rows(random);
        StringBuilder text = new StringBuilder("\uFEFF\"two\nlines\",b\n");
        for (List<@Nullable Object> row : rows) {
            text.append(row.stream()
                    .map(String::valueOf)
                    .map(value -> value.matches("[^\",\r\n]*") && random.nextBoolean()
                            ? value
                            : '"' + value.replace("\"", "\"\"") + '"')
                    .collect(Collectors.joining(",")));
            text.append(random.nextBoolean() ? "\n" : "\r\n");
        }
        TestTable table = table(Map.of("escapeChar", "", "skip.header.line.count", "1"));
        assertThat(table.read(file(text.toString()), 1 + random.nextInt(80))).isEqualTo(rows);
        assertThat(table.warnings().messages()).isEmpty();
    }

    @RepeatedTest(40)
    void whatIsWrittenIsReadBack(RepetitionInfo repetition) throws IOException {
        Random random = new Random(7919L * repetition.getCurrentRepetition());
        List<List<@Nullable Object>> rows = rows(random);
        TestTable table = table(List.of(
                        Map.<String, String>of(),
                        Map.of("escapeChar", "\\"),
                        Map.of("escapeChar", "", "separatorChar", ";"))
                .get(random.nextInt(3)));
        assertThat(table.read(table.write(folder, rows), 1 + random.nextInt(80)))
                .isEqualTo(rows);
    }

    @Test
    void aQuotedFieldThatLooksLikeRowsForLongIsOneField() throws IOException {
        String lookalike = "1,2\n".repeat(60_000);
        DataFile file = file("a,b\n".repeat(20_000) + "k,\"" + lookalike + "\"\nz,y\nshort\n");
        TestTable table = table(Map.of());
        List<List<@Nullable Object>> rows = table.read(file, 70_000);
        assertThat(rows).hasSize(20_003);
        assertThat(rows.subList(20_000, 20_002)).isEqualTo(List.of(List.of("k", lookalike), List.of("z", "y")));
        assertThat(table.warnings().messages()).singleElement().asString().contains("data:80003");
    }

    @Test
    void aQuoteThatIsNeverClosedFailsWithItsLine() throws IOException {
        DataFile file = file("a,b\n\"c\nd\",e\nf,\"g\nh,i\n");
        assertThatThrownBy(() -> table(Map.of()).read(file, 1000))
                .hasMessageContaining("data:4: a quote is never closed");
    }
}
