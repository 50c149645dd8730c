package dev.skep.format.columnar;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.skep.config.Settings;
import dev.skep.error.SkepException;
import dev.skep.filter.Domain;
import dev.skep.format.FileEncoder;
import dev.skep.format.FileSummary;
import dev.skep.storage.DataFile;
import dev.skep.type.Field;
import dev.skep.type.Primitive;
import dev.skep.type.Type;
import dev.skep.type.UnionType;
import dev.skep.type.ValueOrder;
import dev.skep.vector.Boxing;
import java.io.IOException;
import java.nio.file.Files;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** What is written reads back, however a scan cuts it up and whatever it skips. */
class RoundTripTest {
    private static RandomTable table(long seed, boolean orc) {
        return RandomTable.of(seed, type -> orc || !(type instanceof UnionType));
    }

    private static TableFile write(RandomTable table, boolean orc, Random random) throws IOException {
        TableFile file = unwritten(table, orc, random);
        file.write(table.rows(), 1 + random.nextInt(1500));
        return file;
    }

    private static TableFile unwritten(RandomTable table, boolean orc, Random random) throws IOException {
        Map<String, String> properties = orc
                ? Map.of(
                        "orc.compress", pick(random, "NONE", "ZLIB", "SNAPPY", "LZO", "LZ4", "ZSTD"),
                        "orc.compress.size", pick(random, "100", "3000", "262144"),
                        "orc.stripe.row.count", pick(random, "2500", "100000"),
                        "orc.row.index.stride", pick(random, "0", "1000", "1003", "1003"),
                        "orc.dictionary.key.threshold", pick(random, "0", "0.8", "1"),
                        "orc.bloom.filter.columns", pick(random, "", "*"))
                : Map.of(
                        "parquet.compression",
                                pick(random, "UNCOMPRESSED", "SNAPPY", "GZIP", "LZO", "LZ4", "LZ4_RAW", "ZSTD"),
                        "parquet.block.row.count.limit", pick(random, "1500", "100000"),
                        "parquet.page.row.count.limit", pick(random, "77", "500", "20000"),
                        "parquet.page.size", pick(random, "1000", "1000000"),
                        "parquet.dictionary.page.size", pick(random, "300", "1000000"),
                        "parquet.bloom.filter.enabled", pick(random, "true", "false"));
        return TableFile.of(orc ? "ORC" : "PARQUET", table.columns(), properties);
    }

    private static String pick(Random random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    @Property(tries = 80, seed = "1", shrinking = ShrinkingMode.OFF)
    void rowsSurviveAnySplitsAndBatchesThatAreNeverLoaded(@ForAll long seed, @ForAll boolean orc) throws IOException {
        RandomTable table = table(seed, orc);
        Random random = new Random(seed);
        try (TableFile file = write(table, orc, random)) {
            assertThat(file.read()).isEqualTo(table.rows());

            List<List<Object>> some = file.read(
                    Map.of(), 1 + random.nextInt(20_000), 1 + random.nextInt(900), _ -> random.nextInt(3) == 0);
            assertThat(some).hasSameSizeAs(table.rows());
            for (int row = 0; row < some.size(); row++) {
                if (some.get(row) != null) {
                    assertThat(some.get(row))
                            .as("row %d", row)
                            .isEqualTo(table.rows().get(row));
                }
            }
        }
    }

    @Property(tries = 60, seed = "2", shrinking = ShrinkingMode.OFF)
    void skippingLosesNoRowThatPasses(@ForAll long seed, @ForAll boolean orc) throws IOException {
        RandomTable table = table(seed, orc);
        Random random = new Random(seed);
        try (TableFile file = write(table, orc, random)) {
            for (int i = 0; i < 4 && !table.rows().isEmpty(); i++) {
                int column = i;
                Object value =
                        table.rows().get(random.nextInt(table.rows().size())).get(column);
                Domain domain = value == null
                        ? Domain.ONLY_NULL
                        : List.of(
                                        Domain.anyOf(List.of(value)),
                                        Domain.between(value, null),
                                        Domain.between(null, value))
                                .get(random.nextInt(3));
                Predicate<List<Object>> passes = row -> domain.contains(row.get(column));
                assertThat(file.read(Map.of(column, domain), 5000, 300, _ -> true).stream()
                                .filter(passes)
                                .toList())
                        .isEqualTo(table.rows().stream().filter(passes).toList());
            }
        }
    }

    @Property(tries = 40, seed = "3", shrinking = ShrinkingMode.OFF)
    void summariesAreExact(@ForAll long seed, @ForAll boolean orc) throws IOException {
        RandomTable table = table(seed, orc);
        try (TableFile file = write(table, orc, new Random(seed))) {
            FileSummary summary = file.format()
                    .summarize(DataFile.of(file.path()), file.schema(), ZoneOffset.UTC)
                    .orElseThrow();
            assertThat(summary.rows()).isEqualTo(table.rows().size());
            summary.columns().forEach((column, range) -> {
                List<Object> values = table.rows().stream()
                        .map(row -> row.get(column))
                        .filter(Objects::nonNull)
                        .sorted(ValueOrder::compare)
                        .toList();
                assertThat(range)
                        .isEqualTo(new FileSummary.Range(
                                table.rows().size() - values.size(),
                                values.isEmpty() ? null : values.getFirst(),
                                values.isEmpty() ? null : values.getLast()));
            });
            for (int column = 0; column < table.columns().size(); column++) {
                assertThat(summary.columns().containsKey(column)
                                || !table.types().get(column).isIntegral())
                        .isTrue();
            }
        }
    }

    @Property(tries = 60, seed = "6", shrinking = ShrinkingMode.OFF)
    void anOnlookerSeesEveryValue(@ForAll long seed, @ForAll boolean orc) throws IOException {
        RandomTable table = table(seed, orc);
        Random random = new Random(seed);
        List<Type> types = table.types();
        List<Set<Object>> seen =
                types.stream().<Set<Object>>map(_ -> new HashSet<>()).toList();
        try (TableFile file = unwritten(table, orc, random)) {
            FileEncoder.BlockEncoder encoder = file.format()
                    .encode(file.schema(), Settings.DEFAULTS, ZoneOffset.UTC)
                    .blocks()
                    .orElseThrow();
            for (int from = 0, to; from < table.rows().size(); from = to) {
                to = Math.min(table.rows().size(), from + 1 + random.nextInt(700));
                encoder.write(Boxing.batch(types, table.rows().subList(from, to)), (column, span) -> {
                    for (int row = 0; row < span.values().size(); row++) {
                        seen.get(column).add(Boxing.get(types.get(column), span.values(), row));
                    }
                });
            }
        }
        IntStream.range(0, types.size())
                .filter(column -> !types.get(column).isNested())
                .forEach(column -> assertThat(seen.get(column))
                        .isEqualTo(table.rows().stream()
                                .map(row -> row.get(column))
                                .filter(Objects::nonNull)
                                .collect(Collectors.toSet())));
    }

    @Property
    void indexesAndBloomFiltersSpareMostRows(@ForAll boolean orc) throws IOException {
        List<Field> columns = List.of(new Field("ascending", Primitive.INT), new Field("scattered", Primitive.STRING));
        List<List<Object>> rows = LongStream.range(0, 20_000)
                .mapToObj(n -> List.<Object>of(n, "key " + n * 7919 % 20_000))
                .toList();
        Map<String, String> properties = Map.of(
                "orc.row.index.stride", "1000",
                "orc.bloom.filter.columns", "scattered",
                "parquet.block.row.count.limit", "2000",
                "parquet.page.row.count.limit", "1000",
                "parquet.bloom.filter.enabled#scattered", "true");
        try (TableFile file = TableFile.of(orc ? "ORC" : "PARQUET", columns, properties)) {
            file.write(rows, 1000);
            assertThat(file.read(Map.of(0, Domain.between(5100L, 5200L)), 1 << 20, 2048, _ -> true))
                    .isEqualTo(rows.subList(5000, 6000));
            assertThat(file.read(Map.of(1, Domain.anyOf(List.of("key 4321"))), 1 << 20, 2048, _ -> true))
                    .hasSizeBetween(1000, 4000);
        }
    }

    @Property(tries = 30, seed = "4", shrinking = ShrinkingMode.OFF)
    void aTruncatedFileFailsWithItsPath(@ForAll long seed, @ForAll boolean orc) throws IOException {
        Random random = new Random(seed);
        try (TableFile file = write(table(seed, orc), orc, random)) {
            byte[] bytes = Files.readAllBytes(file.path());
            Files.write(file.path(), Arrays.copyOf(bytes, random.nextInt(4, bytes.length)));
            assertThatThrownBy(file::read)
                    .isInstanceOf(SkepException.class)
                    .hasMessageContaining(file.path().toString());
        }
    }

    @Example
    void aDamagedParquetPageFailsItsChecksum() throws IOException {
        List<Field> columns = List.of(new Field("s", Primitive.STRING));
        try (TableFile file = TableFile.of("PARQUET", columns, Map.of("parquet.compression", "UNCOMPRESSED"))) {
            file.write(List.of(List.of("sound")), 1);
            byte[] bytes = Files.readAllBytes(file.path());
            bytes[new String(bytes, US_ASCII).indexOf("sound")] = 'f';
            Files.write(file.path(), bytes);
            assertThatThrownBy(file::read).hasMessageEndingWith("a page does not match its checksum");
        }
    }

    /** ORC has no checksums, so damage may go unseen. It must never show as a fault of the engine. */
    @Property(tries = 40, seed = "5", shrinking = ShrinkingMode.OFF)
    void damageIsBlamedOnTheFile(@ForAll long seed, @ForAll boolean orc) throws IOException {
        RandomTable table = table(seed, orc);
        Random random = new Random(seed);
        Map<String, String> plain = Map.of("orc.compress", "NONE", "parquet.compression", "UNCOMPRESSED");
        byte[] sound;
        try (TableFile file = TableFile.of(orc ? "ORC" : "PARQUET", table.columns(), plain)) {
            file.write(table.rows().subList(0, Math.min(60, table.rows().size())), 60);
            sound = Files.readAllBytes(file.path());
        }
        for (int attempt = 0; attempt < 40; attempt++) {
            byte[] damaged = Arrays.copyOf(sound, sound.length);
            damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
            try (TableFile file = TableFile.of(orc ? "ORC" : "PARQUET", table.columns(), plain)) {
                Files.write(file.path(), damaged);
                Throwable failure = catchThrowable(() -> file.read(Map.of(), 1 << 20, 50, batch -> batch < 2));
                if (failure != null) {
                    assertThat(failure)
                            .isInstanceOf(SkepException.class)
                            .hasMessageContaining(file.path().toString());
                }
            }
        }
    }
}
