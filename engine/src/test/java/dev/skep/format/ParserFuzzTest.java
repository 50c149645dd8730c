package dev.skep.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.skep.command.Commands;
import dev.skep.config.Settings;
import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.error.Warnings;
import dev.skep.format.csv.CsvInference;
import dev.skep.storage.DataFile;
import dev.skep.syntax.Parser;
import dev.skep.type.Primitive;
import dev.skep.type.StructType;
import dev.skep.type.Type;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Any input gives a result or a clean error. The plain tests mutate sound inputs from a fixed seed. Jazzer, which rewrites
 * the classes of its JVM, runs only with JAZZER_FUZZ=1.
 */
class ParserFuzzTest {
    private static final String DURATION = "20m";
    private static final Pattern STATEMENT = Pattern.compile("(?ms)^(?:statement|query) [^\n]*\n(.*?)\n(?:\n|----)");
    private static final List<Type> TYPES = ((StructType)
                    Parser.parseType(
                            "struct<a:bigint,b:string,c:double,d:decimal(9,2),e:decimal(30,4),f:date,g:timestamp,h:boolean,i:array<string>>"))
            .types();

    @TempDir
    static Path folder;

    private static int filesWritten;

    private interface Target {
        void take(byte[] input) throws IOException;
    }

    @Test
    void mutatedSqlGivesCleanErrors() throws IOException {
        mutate(sqlSeeds(), 3000, this::sql);
    }

    @Test
    void mutatedTextGivesCleanErrors() throws IOException {
        mutate(textSeeds(), 300, this::text);
    }

    @Test
    void mutatedOrcGivesCleanErrors() throws IOException {
        mutate(orcSeeds(), 1500, this::orc);
    }

    @Test
    void mutatedParquetGivesCleanErrors() throws IOException {
        mutate(parquetSeeds(), 1500, this::parquet);
    }

    @MethodSource("sqlSeeds")
    @EnabledIfEnvironmentVariable(named = "JAZZER_FUZZ", matches = "1")
    @FuzzTest(maxDuration = DURATION)
    void sql(byte[] input) {
        try {
            var _ = Commands.parse(new String(input, UTF_8), false);
        } catch (SkepException e) {
            assertThat(e.code()).isNotEqualTo(ErrorCode.INTERNAL);
        }
    }

    @MethodSource("textSeeds")
    @EnabledIfEnvironmentVariable(named = "JAZZER_FUZZ", matches = "1")
    @FuzzTest(maxDuration = DURATION)
    void text(byte[] input) throws IOException {
        for (TestTable table : textTables()) {
            reading(input, file -> table.read(file, 200));
        }
        reading(input, file -> {
            Warnings warnings = new Warnings();
            FileSchema inferred = CsvInference.of(List.of(file), Map.of(), warnings);
            return new TestTable(inferred, Settings.DEFAULTS, warnings).read(file, 200);
        });
    }

    @MethodSource("orcSeeds")
    @EnabledIfEnvironmentVariable(named = "JAZZER_FUZZ", matches = "1")
    @FuzzTest(maxDuration = DURATION)
    void orc(byte[] input) throws IOException {
        reading(
                input,
                file -> TestTable.of(Container.ORC, SerDe.ORC, Map.of(), TYPES).read(file, Long.MAX_VALUE));
    }

    @MethodSource("parquetSeeds")
    @EnabledIfEnvironmentVariable(named = "JAZZER_FUZZ", matches = "1")
    @FuzzTest(maxDuration = DURATION)
    void parquet(byte[] input) throws IOException {
        reading(
                input,
                file -> TestTable.of(Container.PARQUET, SerDe.PARQUET, Map.of(), TYPES)
                        .read(file, Long.MAX_VALUE));
    }

    /** Each input gets a new name, as footers are cached by a file's identity. */
    private static void reading(byte[] input, Function<DataFile, List<?>> read) throws IOException {
        DataFile file = TestTable.file(folder.resolve("input" + filesWritten++), input);
        try {
            var _ = read.apply(file);
        } catch (SkepException e) {
            assertThat(e.code()).isNotEqualTo(ErrorCode.INTERNAL);
            assertThat(e).hasMessageContaining(file.location());
        } finally {
            Files.delete(file.path());
        }
    }

    static List<byte[]> sqlSeeds() throws IOException {
        List<byte[]> seeds = new ArrayList<>();
        try (Stream<Path> paths =
                Files.walk(Path.of(ParserFuzzTest.class.getResource("/sql").getPath()))) {
            for (Path path : paths.filter(each -> each.toString().endsWith(".test"))
                    .sorted()
                    .toList()) {
                STATEMENT
                        .matcher(new String(Files.readAllBytes(path), UTF_8))
                        .results()
                        .filter(found -> found.group(1).length() < 400)
                        .limit(15)
                        .forEach(found -> seeds.add(found.group(1).getBytes(UTF_8)));
            }
        }
        return seeds;
    }

    private static List<TestTable> textTables() {
        return List.of(
                TestTable.of(Container.TEXT, SerDe.LAZY_SIMPLE, Map.of("field.delim", ","), TYPES),
                TestTable.of(
                        Container.TEXT,
                        SerDe.LAZY_SIMPLE,
                        Map.of(
                                "field.delim",
                                ",",
                                "escape.delim",
                                "\\",
                                "skip.header.line.count",
                                "1",
                                "skip.footer.line.count",
                                "1"),
                        TYPES),
                TestTable.of(
                        Container.TEXT, SerDe.OPEN_CSV, Map.of(), Collections.nCopies(TYPES.size(), Primitive.STRING)),
                TestTable.of(Container.TEXT, SerDe.JSON, Map.of(), TYPES));
    }

    static List<byte[]> textSeeds() throws IOException {
        List<byte[]> seeds = new ArrayList<>();
        for (TestTable table : textTables()) {
            if (new StructType(table.schema().columns()).types().equals(TYPES)) {
                seeds.add(written(table, 5));
            }
        }
        seeds.add("Title\r\nid;\"a \"\"note\"\"\";day\r\n1,5;\"two\nlines\";31/01/2024\r\n".getBytes(UTF_8));
        return seeds;
    }

    static List<byte[]> orcSeeds() throws IOException {
        return columnarSeeds(Container.ORC, SerDe.ORC, "orc.compress", "NONE", "SNAPPY", "ZLIB");
    }

    static List<byte[]> parquetSeeds() throws IOException {
        return columnarSeeds(Container.PARQUET, SerDe.PARQUET, "parquet.compression", "UNCOMPRESSED", "SNAPPY");
    }

    private static List<byte[]> columnarSeeds(Container container, SerDe serde, String key, String... codecs)
            throws IOException {
        List<byte[]> seeds = new ArrayList<>();
        for (String codec : codecs) {
            seeds.add(written(TestTable.of(container, serde, Map.of(key, codec), TYPES), 3));
            seeds.add(written(TestTable.of(container, serde, Map.of(key, codec), TYPES), 40));
        }
        return seeds;
    }

    private static byte[] written(TestTable table, int count) throws IOException {
        List<List<@Nullable Object>> rows = new ArrayList<>();
        for (long i = 0; i < count; i++) {
            List<@Nullable Object> row = Arrays.asList(
                    i * i,
                    "word" + i % 3,
                    i / 4.0,
                    BigDecimal.valueOf(i * 7, 2),
                    BigDecimal.valueOf(Long.MAX_VALUE - i, 4),
                    LocalDate.ofEpochDay(i * 400),
                    LocalDateTime.of(2020, 1, 1, 0, 0).plusNanos(i * 1_500_000_000),
                    i % 2 == 0,
                    List.of("x", "y" + i));
            row.set((int) i % row.size(), null);
            rows.add(row);
        }
        return Files.readAllBytes(table.write(folder, rows).path());
    }

    /** Changes a few bytes of a seed, or puts a piece of another in place of a piece of it. */
    private static void mutate(List<byte[]> seeds, int tries, Target target) throws IOException {
        Random random = new Random(1);
        for (int i = 0; i < tries * Integer.getInteger("skep.mutations.times", 1); i++) {
            byte[] input = seeds.get(random.nextInt(seeds.size())).clone();
            byte[] other = seeds.get(random.nextInt(seeds.size()));
            for (int changes = random.nextInt(1, 4); changes > 0; changes--) {
                int at = random.nextInt(input.length);
                int from = random.nextInt(other.length);
                switch (random.nextInt(3)) {
                    case 0 -> input[at] = (byte) random.nextInt();
                    case 1 -> input[at] ^= (byte) (1 << random.nextInt(8));
                    default ->
                        System.arraycopy(
                                other,
                                from,
                                input,
                                at,
                                Math.min(random.nextInt(12), Math.min(other.length - from, input.length - at)));
                }
            }
            target.take(input);
        }
    }
}
