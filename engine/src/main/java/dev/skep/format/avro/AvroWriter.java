package dev.skep.format.avro;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.format.RowWriter;
import dev.skep.format.columnar.ByteSink;
import dev.skep.format.row.Parts;
import dev.skep.format.sync.SyncedOutput;
import dev.skep.vector.Batch;
import dev.skep.vector.StructVector;
import java.util.List;
import java.util.Locale;

/** Writes an Avro file whose times are in UTC and whose calendar is proleptic, so that no reader has to convert them. */
final class AvroWriter implements RowWriter {
    private static final int BLOCK_BYTES = 256 << 10;
    private static final int MAX_BLOCK_ROWS = 1 << 20;

    private final SyncedOutput out;
    private final ValueEncoder encoder;
    private final AvroCodec codec;
    private final ByteSink block = new ByteSink();
    private int rows;

    AvroWriter(SyncedOutput out, String schema, ValueEncoder encoder, AvroCodec codec) {
        this.out = out;
        this.encoder = encoder;
        this.codec = codec;
        List<String> metadata = List.of(
                AvroFormat.SCHEMA,
                schema,
                AvroFormat.CODEC,
                codec.name().toLowerCase(Locale.ROOT),
                AvroFormat.WRITER_ZONE,
                "UTC",
                AvroFormat.PROLEPTIC,
                "true",
                AvroFormat.LEGACY_ZONE,
                "false");
        ByteSink header = out.pending();
        header.write(AvroFormat.MAGIC.getBytes(US_ASCII));
        ValueEncoder.writeLong(metadata.size() / 2, header);
        for (String text : metadata) {
            byte[] bytes = text.getBytes(UTF_8);
            ValueEncoder.writeLong(bytes.length, header);
            header.write(bytes);
        }
        ValueEncoder.writeLong(0, header);
        out.writeMarker();
    }

    @Override
    public void write(Batch batch) {
        StructVector values = Parts.asStruct(batch);
        for (int row = 0; row < batch.size(); row++) {
            encoder.encode(values, row, block);
            if (++rows == MAX_BLOCK_ROWS || block.size() >= BLOCK_BYTES) {
                writeBlock();
            }
        }
    }

    private void writeBlock() {
        ByteSink stored = codec.compress(block);
        ValueEncoder.writeLong(rows, out.pending());
        ValueEncoder.writeLong(stored.size(), out.pending());
        out.pending().write(stored);
        out.writeMarker();
        out.flush();
        block.moveTo(0);
        rows = 0;
    }

    @Override
    public long bufferedBytes() {
        return (long) block.data().length + out.pending().data().length;
    }

    @Override
    public void finish() {
        if (rows > 0) {
            writeBlock();
        }
        out.flush();
    }
}
