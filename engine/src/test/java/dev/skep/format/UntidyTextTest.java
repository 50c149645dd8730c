package dev.skep.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skep.config.Settings;
import dev.skep.error.Warnings;
import dev.skep.format.csv.CsvInference;
import dev.skep.format.text.TextFormat;
import dev.skep.storage.DataFile;
import dev.skep.type.Primitive;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the user is told about a file that does not fit its table. */
class UntidyTextTest {
    @TempDir
    Path folder;

    private static TestTable table(SerDe serde) {
        return TestTable.of(
                Container.TEXT, serde, Map.of("field.delim", ","), List.of(Primitive.STRING, Primitive.STRING));
    }

    private String warnings(SerDe serde, byte[] bytes) throws IOException {
        TestTable table = table(serde);
        table.read(TestTable.file(folder.resolve("data"), bytes), Long.MAX_VALUE);
        return String.join("\n", table.warnings().messages());
    }

    @ParameterizedTest
    @CsvSource({
        "1f8b0800, end in .gz",
        "425a6839314159265359, end in .bz2",
        "28b52ffd, end in .zst",
        "fd377a585a00, with xz",
        "504b0304, a ZIP archive",
        "d0cf11e0, an Office document"
    })
    void aPackedFileIsNamedByQueriesLoadsAndInference(String magic, String cause) throws IOException {
        DataFile file =
                TestTable.file(folder.resolve("data.csv"), HexFormat.of().parseHex(magic + "00ff0a"));
        TestTable table = table(SerDe.LAZY_SIMPLE);
        assertThatThrownBy(() -> table.read(file, Long.MAX_VALUE)).hasMessageContaining(cause);
        assertThatThrownBy(() -> new TextFormat().check(file, table.schema())).hasMessageContaining(cause);
        assertThatThrownBy(() -> Inference.of(null, List.of(file), Map.of(), Settings.DEFAULTS, new Warnings()))
                .hasMessageContaining(cause);
    }

    @Test
    void blankLinesAreNoRowsOfInferredJsonButCountAsLines() throws IOException {
        String text = "\n{\"n\":1}\r\n  \r\n".repeat(500);
        DataFile file = TestTable.file(folder.resolve("data.json"), (text + "\n\n").getBytes(UTF_8));
        Warnings warnings = new Warnings();
        FileSchema schema = Inference.of(null, List.of(file), Map.of(), Settings.DEFAULTS, warnings);
        TestTable table = new TestTable(schema, Settings.DEFAULTS, warnings);
        assertThat(table.read(file, 100)).hasSize(500);
        assertThat(warnings.messages()).isEmpty();
        DataFile bad = TestTable.file(folder.resolve("bad.json"), (text + "[1]").getBytes(UTF_8));
        assertThatThrownBy(() -> table.read(bad, 100)).hasMessageContainingAll("bad.json:1501:", "starts an array");
    }

    @Test
    void anotherEncodingIsNamed() throws IOException {
        String text = "1,Ann\n2,Zoë\n";
        assertThat(warnings(SerDe.LAZY_SIMPLE, text.getBytes(UTF_8))).isEmpty();
        assertThat(warnings(SerDe.LAZY_SIMPLE, text.getBytes(ISO_8859_1))).contains("data:2", "'windows-1252'");
        assertThat(warnings(SerDe.OPEN_CSV, text.getBytes(UTF_16))).contains("data:1", "'UTF-16'");
    }

    @Test
    void anotherDelimiterIsNamed() throws IOException {
        assertThat(warnings(SerDe.LAZY_SIMPLE, "1\tAnn\n".getBytes(UTF_8))).contains("TERMINATED BY '\\t'");
        assertThat(warnings(SerDe.OPEN_CSV, "1;Ann\n".getBytes(UTF_8))).contains("'separatorChar'=';'");
    }

    @ParameterizedTest
    @CsvSource({"3, data", "30000, data", "30000, data.gz"})
    void aRowOfTotalsIsNamedHoweverFarDownItIs(int rows, String name) throws IOException {
        String table = "item|units\r\n" + ("tea".repeat(30) + "|1\r\n").repeat(rows);
        String totals = "\"Total\"|" + rows + "\r\n|\r\n\r\n";
        assertThat(warningsOfInferred(name, table + totals, Map.of())).contains("may hold totals");
        assertThat(warningsOfInferred(name, table + totals, Map.of("skip.footer.line.count", "0")))
                .isEmpty();
        assertThat(warningsOfInferred(name, table + totals + "Total recall|1\r\n", Map.of()))
                .isEmpty();
    }

    private String warningsOfInferred(String name, String text, Map<String, String> given) throws IOException {
        Path path = folder.resolve(name);
        try (OutputStream stored = Files.newOutputStream(path);
                OutputStream out = name.endsWith(".gz") ? new GZIPOutputStream(stored) : stored) {
            out.write(text.getBytes(UTF_8));
        }
        Warnings warnings = new Warnings();
        FileSchema schema = CsvInference.of(List.of(DataFile.of(path)), given, warnings);
        new TestTable(schema, Settings.DEFAULTS, warnings).read(DataFile.of(path), 1 << 20);
        return String.join("\n", warnings.messages());
    }

    @Test
    void aLossKeepsItsLineAfterTheReaderHasMovedOn() throws IOException {
        TestTable table = table(SerDe.LAZY_SIMPLE);
        table.warnings().watchLosses();
        String clean = "1,a\n".repeat(5000);
        DataFile file = TestTable.file(folder.resolve("data"), (clean + "2,b,c\n" + clean).getBytes(UTF_8));
        table.read(file, 3000);
        assertThat(table.warnings().lossIn(file.uri()).orElseThrow()).endsWith("data:5001");
    }
}
