package dev.skep.format.avro;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.skep.config.FormatSettings;
import dev.skep.config.Settings;
import dev.skep.format.Container;
import dev.skep.format.ReadRequest;
import dev.skep.format.columnar.ByteSource;
import dev.skep.format.columnar.Corruption;
import dev.skep.format.row.Misreads;
import dev.skep.format.row.TableProperties;
import dev.skep.format.sync.SyncedInput;
import dev.skep.format.sync.SyncedReader;
import dev.skep.type.StructType;
import dev.skep.vector.Batch;
import dev.skep.vector.StructVector;
import dev.skep.vector.Vector;
import dev.skep.vector.VectorBuilder;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TimeZone;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads Avro files by the schema that each holds, matching its fields to the table's columns by name. */
final class AvroReader extends SyncedReader {
    private final ReadRequest request;
    private final @Nullable Schema tableSchema;
    private final StructType wanted;
    private final int[] positions;
    private final Misreads misreads;
    private @Nullable Schema written;
    private @Nullable ValueDecoder decoder;
    private AvroCodec codec = AvroCodec.NULL;
    private ByteSource block = new ByteSource(new byte[0], 0, 0);
    private int rowsInBlock;
    private int row;
    private boolean first;

    AvroReader(ReadRequest request, @Nullable Schema tableSchema) {
        super(Container.AVRO, request);
        this.request = request;
        this.tableSchema = tableSchema;
        misreads = new Misreads(request.warnings(), this);
        List<Integer> distinct = request.columns().stream().distinct().toList();
        wanted = new StructType(
                distinct.stream().map(request.schema().columns()::get).toList());
        positions = request.columns().stream().mapToInt(distinct::indexOf).toArray();
    }

    Schema writtenSchema() {
        return requireNonNull(written);
    }

    @Override
    protected void readHeader(SyncedInput in) {
        in.take(AvroFormat.MAGIC.length());
        Map<String, String> metadata = new HashMap<>();
        for (long left = ValueDecoder.blockCount(in);
                left > 0;
                left = left > 1 ? left - 1 : ValueDecoder.blockCount(in)) {
            metadata.put(readString(in), readString(in));
        }
        codec = AvroCodec.named(metadata.getOrDefault(AvroFormat.CODEC, "null"));
        written = SchemaParser.parse(metadata.getOrDefault(AvroFormat.SCHEMA, ""));
        Corruption.unless(written.kind() == Schema.Kind.RECORD, "its values are not records");
        decoder = resolver(metadata).row(written, wanted, request.schema().columns(), tableSchema);
        first = true;
    }

    /** Settings speak only for what a file does not say about its writer. */
    private Resolver resolver(Map<String, String> metadata) {
        Settings settings = request.settings();
        TableProperties said = new TableProperties(metadata);
        String named = said.text(AvroFormat.WRITER_ZONE);
        ZoneId assumed = settings.get(FormatSettings.AVRO_SKIP_CONVERSION) ? ZoneOffset.UTC : request.zone();
        ZoneId zone = named == null ? assumed : ZoneId.of(named, ZoneId.SHORT_IDS);
        boolean legacy =
                said.flag(AvroFormat.LEGACY_ZONE, named == null && settings.get(FormatSettings.AVRO_LEGACY_ZONE));
        Consumer<String> lost = part -> misreads.lose(row, part);
        return new Resolver(
                new Scalars(
                        zone,
                        said.flag(AvroFormat.PROLEPTIC, settings.get(FormatSettings.AVRO_PROLEPTIC_DEFAULT)),
                        legacy ? TimeZone.getTimeZone(zone) : null,
                        lost),
                lost);
    }

    private static String readString(ByteSource in) {
        return new String(in.readBytes(in.readSignedVarint()), UTF_8);
    }

    @Override
    protected int readBlock(SyncedInput in) {
        if ((!first && !in.passMarker()) || in.atEnd()) {
            return -1;
        }
        first = false;
        rowsInBlock = Corruption.checkCount(in.readSignedVarint(), "a block");
        ByteSource stored = in.slice(in.readSignedVarint());
        block = positions.length == 0 ? stored : codec.decompress(stored);
        return rowsInBlock;
    }

    @Override
    protected Batch rows(int firstRow, int count) {
        if (positions.length == 0) {
            return Batch.of(count);
        }
        VectorBuilder rows = VectorBuilder.of(wanted, count);
        for (row = firstRow; row < firstRow + count; row++) {
            requireNonNull(decoder).decode(block, rows);
        }
        Corruption.unless(firstRow + count < rowsInBlock || block.remaining() == 0, "a block is longer than its rows");
        StructVector built = (StructVector) rows.build();
        return Batch.of(count, Arrays.stream(positions).mapToObj(built::field).toArray(Vector[]::new));
    }
}
