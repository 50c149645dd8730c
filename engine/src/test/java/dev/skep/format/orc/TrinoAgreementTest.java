package dev.skep.format.orc;

import static io.trino.memory.context.AggregatedMemoryContext.newSimpleAggregatedMemoryContext;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.format.columnar.RandomTable;
import dev.skep.format.columnar.TableFile;
import dev.skep.type.ArrayType;
import dev.skep.type.CharType;
import dev.skep.type.DecimalType;
import dev.skep.type.Field;
import dev.skep.type.MapType;
import dev.skep.type.Primitive;
import dev.skep.type.StructType;
import dev.skep.type.Type;
import dev.skep.type.UnionType;
import io.airlift.slice.Slices;
import io.trino.filesystem.local.LocalOutputFile;
import io.trino.orc.MemoryOrcDataSource;
import io.trino.orc.OrcDataSourceId;
import io.trino.orc.OrcPredicate;
import io.trino.orc.OrcReader;
import io.trino.orc.OrcReaderOptions;
import io.trino.orc.OrcRecordReader;
import io.trino.orc.OrcWriteValidation.OrcWriteValidationMode;
import io.trino.orc.OrcWriterOptions;
import io.trino.orc.OrcWriterStats;
import io.trino.orc.OutputStreamOrcDataSink;
import io.trino.orc.metadata.CompressionKind;
import io.trino.spi.connector.SourcePage;
import io.trino.spi.type.BigintType;
import io.trino.spi.type.BooleanType;
import io.trino.spi.type.DateType;
import io.trino.spi.type.DoubleType;
import io.trino.spi.type.IntegerType;
import io.trino.spi.type.RealType;
import io.trino.spi.type.RowType;
import io.trino.spi.type.SmallintType;
import io.trino.spi.type.TimestampType;
import io.trino.spi.type.TinyintType;
import io.trino.spi.type.TypeOperators;
import io.trino.spi.type.VarbinaryType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.joda.time.DateTimeZone;

/** Trino reads a file of Skep's and writes its rows again, so each side's reader meets the other's encodings. */
class TrinoAgreementTest {
    @Property(tries = 40, seed = "1", shrinking = ShrinkingMode.OFF)
    void rowsSurviveACopyByTrino(@ForAll long seed) throws IOException {
        // Trino writes no unions, and not the last second of 1969.
        RandomTable table = RandomTable.of(seed, type -> !(type instanceof UnionType));
        List<List<Object>> rows = table.rows().stream()
                .filter(row -> !row.toString().contains("1969-12-31T23:59:59."))
                .toList();
        CompressionKind codec = List.of(CompressionKind.NONE, CompressionKind.ZLIB, CompressionKind.ZSTD)
                .get(Math.floorMod(seed, 3));
        Map<String, String> properties = Map.of("orc.compress", codec.name(), "orc.row.index.stride", "1000");
        try (TableFile ours = TableFile.of("ORC", table.columns(), properties);
                TableFile theirs = TableFile.of("ORC", table.columns(), Map.of())) {
            ours.write(rows, 999);
            copy(ours.path(), theirs.path(), table, codec);
            assertThat(theirs.read()).isEqualTo(rows);

            List<List<Object>> some = theirs.read(Map.of(), Long.MAX_VALUE, 300, batch -> batch % 5 == 4);
            for (int row = 0; row < rows.size(); row++) {
                assertThat(some.get(row)).isIn(null, rows.get(row));
            }
        }
    }

    private static void copy(Path from, Path to, RandomTable table, CompressionKind codec) throws IOException {
        List<String> names = table.columns().stream().map(Field::name).toList();
        var types = table.types().stream().map(TrinoAgreementTest::trino).toList();
        OrcReader file = OrcReader.createOrcReader(
                        new MemoryOrcDataSource(
                                new OrcDataSourceId("ours"), Slices.wrappedBuffer(Files.readAllBytes(from))),
                        new OrcReaderOptions())
                .orElseThrow();
        Files.delete(to);
        try (OrcRecordReader reader = file.createRecordReader(
                        file.getRootColumn().getNestedColumns(),
                        types,
                        false,
                        OrcPredicate.TRUE,
                        DateTimeZone.UTC,
                        newSimpleAggregatedMemoryContext(),
                        1000,
                        IllegalStateException::new);
                var writer = new io.trino.orc.OrcWriter(
                        OutputStreamOrcDataSink.create(new LocalOutputFile(to.toFile())),
                        names,
                        types,
                        io.trino.orc.metadata.OrcType.createRootOrcType(names, types),
                        codec,
                        new OrcWriterOptions().withRowGroupMaxRowCount(700),
                        Map.of(),
                        false,
                        OrcWriteValidationMode.BOTH,
                        new OrcWriterStats())) {
            for (SourcePage page = reader.nextPage(); page != null; page = reader.nextPage()) {
                writer.write(page.getPage());
            }
        }
    }

    private static io.trino.spi.type.Type trino(Type type) {
        return switch (type) {
            case Primitive.BOOLEAN -> BooleanType.BOOLEAN;
            case Primitive.TINYINT -> TinyintType.TINYINT;
            case Primitive.SMALLINT -> SmallintType.SMALLINT;
            case Primitive.INT -> IntegerType.INTEGER;
            case Primitive.BIGINT -> BigintType.BIGINT;
            case Primitive.FLOAT -> RealType.REAL;
            case Primitive.DOUBLE -> DoubleType.DOUBLE;
            case Primitive.BINARY -> VarbinaryType.VARBINARY;
            case Primitive.DATE -> DateType.DATE;
            case Primitive.TIMESTAMP -> TimestampType.TIMESTAMP_NANOS;
            case DecimalType(int precision, int scale) ->
                io.trino.spi.type.DecimalType.createDecimalType(precision, scale);
            case CharType(int length) -> io.trino.spi.type.CharType.createCharType(length);
            case ArrayType(var element) -> new io.trino.spi.type.ArrayType(trino(element));
            case MapType(var key, var value) ->
                new io.trino.spi.type.MapType(trino(key), trino(value), new TypeOperators());
            case StructType(var fields) ->
                RowType.from(fields.stream()
                        .map(field -> RowType.field(field.name(), trino(field.type())))
                        .toList());
            default -> io.trino.spi.type.VarcharType.VARCHAR;
        };
    }
}
