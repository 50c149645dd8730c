package dev.skep.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skep.error.SkepException;
import dev.skep.format.codec.Codec;
import dev.skep.storage.DataFile;
import dev.skep.type.ArrayType;
import dev.skep.type.Binary;
import dev.skep.type.DecimalType;
import dev.skep.type.Field;
import dev.skep.type.MapType;
import dev.skep.type.Primitive;
import dev.skep.type.StructType;
import dev.skep.type.Type;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Every container with every SerDe and codec that it takes. */
class RowFormatsTest {
    private static final List<Type> TYPES = List.of(
            Primitive.BIGINT,
            Primitive.STRING,
            Primitive.DOUBLE,
            new DecimalType(38, 2),
            Primitive.TIMESTAMP,
            new ArrayType(Primitive.INT),
            new MapType(Primitive.STRING, Primitive.DATE),
            new StructType(List.of(new Field("a", Primitive.BOOLEAN), new Field("b", Primitive.BINARY))));
    private static final String UNCOMPRESSED = "none";

    @TempDir
    Path folder;

    static Stream<Arguments> formats() {
        Stream<Arguments> codecs = Stream.of(Codec.values())
                .flatMap(codec -> Stream.of(
                        Arguments.of(Container.TEXT, SerDe.LAZY_SIMPLE, codec.className()),
                        Arguments.of(Container.SEQUENCE, SerDe.LAZY_SIMPLE, codec.className()),
                        Arguments.of(Container.RC, SerDe.BINARY_COLUMNAR, codec.className())));
        Stream<Arguments> avro = Stream.of(UNCOMPRESSED, "deflate", "snappy", "bzip2", "zstandard")
                .map(codec -> Arguments.of(Container.AVRO, SerDe.AVRO, codec));
        Stream<Arguments> plain = Stream.of(
                Arguments.of(Container.TEXT, SerDe.JSON, UNCOMPRESSED),
                Arguments.of(Container.TEXT, SerDe.MULTI_DELIMIT, UNCOMPRESSED),
                Arguments.of(Container.SEQUENCE, SerDe.LAZY_BINARY, UNCOMPRESSED),
                Arguments.of(Container.RC, SerDe.COLUMNAR, UNCOMPRESSED));
        return Stream.of(codecs, avro, plain).flatMap(Function.identity());
    }

    private static TestTable table(Container container, SerDe serde, String codec) {
        return TestTable.of(container, serde, Map.of("field.delim", "||"), TYPES)
                .with("hive.exec.compress.output", !codec.equals(UNCOMPRESSED))
                .with(container == Container.AVRO ? "avro.output.codec" : "mapred.output.compression.codec", codec);
    }

    private static List<List<@Nullable Object>> rows(int count, int padding) {
        Random random = new Random(count);
        List<List<@Nullable Object>> rows = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            List<@Nullable Object> row = Arrays.asList(
                    random.nextLong() >> random.nextInt(64),
                    i % 7 == 0 ? "" : "é" + random.nextInt() + " ".repeat(padding),
                    random.nextGaussian(),
                    new BigDecimal(BigInteger.valueOf(random.nextInt()).shiftLeft(random.nextInt(90)), 2),
                    LocalDateTime.of(random.nextInt(1, 9999), 3, 4, 5, 6, 7, random.nextInt(1000) * 1_000_000),
                    Arrays.asList(1L, null, (long) random.nextInt()).subList(0, random.nextInt(4)),
                    Map.of("k", LocalDate.ofEpochDay(random.nextInt(-700_000, 100_000))),
                    List.of(random.nextBoolean(), new Binary(new byte[] {(byte) i, '\n'})));
            row.set(random.nextInt(row.size()), null);
            rows.add(row);
        }
        return rows;
    }

    @ParameterizedTest
    @MethodSource("formats")
    void rowsComeBackAsTheyWereWritten(Container container, SerDe serde, String codec) throws IOException {
        TestTable table = table(container, serde, codec);
        for (int count : List.of(0, 300)) {
            List<List<@Nullable Object>> rows = rows(count, 0);
            assertThat(table.read(table.write(folder, rows), 997)).isEqualTo(rows);
        }
        assertThat(table.warnings().messages()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "SEQUENCE, LAZY_SIMPLE, none, BLOCK",
        "SEQUENCE, LAZY_SIMPLE, default, RECORD",
        "SEQUENCE, LAZY_SIMPLE, lz4, BLOCK",
        "RC, COLUMNAR, none, BLOCK",
        "AVRO, AVRO, none, BLOCK"
    })
    void splitsOfAFileWithManyBlocksHoldEachRowOnce(Container container, SerDe serde, String codec, String unit)
            throws IOException {
        TestTable table = table(container, serde, codec).with("mapred.output.compression.type", unit);
        List<List<@Nullable Object>> rows = rows(2000, 4000);
        DataFile file = table.write(folder, rows);
        assertThat(table.read(file, file.size() / 13, List.of(0)))
                .isEqualTo(rows.stream().map(row -> row.subList(0, 1)).toList());
    }

    @Test
    void anLz4FrameIsNotTakenForHadoopsFraming() throws IOException {
        DataFile frame = TestTable.file(
                folder.resolve("data.lz4"), HexFormat.of().parseHex("04224d186440a70300008068690a00000000"));
        assertThatThrownBy(() ->
                        table(Container.TEXT, SerDe.LAZY_SIMPLE, UNCOMPRESSED).read(frame, 100))
                .hasMessageContaining("not in Hadoop's framing");
    }

    @Test
    void bzip2SplitsAtBlocksAndAcrossJoinedStreams() throws IOException {
        ByteArrayOutputStream joined = new ByteArrayOutputStream();
        byte[] text = IntStream.range(0, 200_000)
                .mapToObj(i -> i + "\r\n")
                .collect(Collectors.joining())
                .getBytes(UTF_8);
        for (int from = 0, length = 1; from < text.length; from += length, length *= 10) {
            try (OutputStream out = Codec.BZIP2.compress(joined)) {
                out.write(text, from, Math.min(length, text.length - from));
            }
        }
        DataFile file = TestTable.file(folder.resolve("data.bz2"), joined.toByteArray());
        TestTable table = TestTable.of(
                Container.TEXT,
                SerDe.LAZY_SIMPLE,
                Map.of("skip.header.line.count", "2", "skip.footer.line.count", "1"),
                List.of(Primitive.INT));
        assertThat(table.read(file, file.size())
                        .equals(IntStream.range(2, 199_999)
                                .mapToObj(i -> List.of((long) i))
                                .toList()))
                .isTrue();
    }

    @ParameterizedTest
    @MethodSource("formats")
    void aTruncatedFileFailsWithItsPath(Container container, SerDe serde, String codec) throws IOException {
        TestTable table = table(container, serde, codec);
        DataFile whole = table.write(folder, rows(100, 0));
        byte[] bytes = Files.readAllBytes(whole.path());
        for (int length : List.of(2, 9, bytes.length / 2, bytes.length - 3)) {
            DataFile cut = TestTable.file(whole.path(), Arrays.copyOf(bytes, length));
            if (serde == SerDe.MULTI_DELIMIT) {
                // Plain text has no way to tell, apart from the fields that the last line lacks.
                assertThat(table.read(cut, Long.MAX_VALUE)).isNotEmpty();
            } else {
                assertThatThrownBy(() -> table.read(cut, Long.MAX_VALUE), "%d bytes", length)
                        .isInstanceOf(SkepException.class)
                        .hasMessageContaining(cut.location());
            }
        }
    }

    @ParameterizedTest
    @MethodSource("formats")
    void damagedBytesGiveRowsOrAnErrorThatNamesTheFile(Container container, SerDe serde, String codec)
            throws IOException {
        TestTable table = table(container, serde, codec);
        DataFile whole = table.write(folder, rows(20, 0));
        byte[] bytes = Files.readAllBytes(whole.path());
        Random random = new Random(1);
        for (int trial = 0; trial < 40; trial++) {
            byte[] damaged = bytes.clone();
            damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
            try {
                table.read(TestTable.file(whole.path(), damaged), Long.MAX_VALUE);
            } catch (SkepException e) {
                assertThat(e).hasMessageContaining(whole.location());
            }
        }
    }
}
