package dev.skep.format.sequence;

import dev.skep.config.EngineSettings;
import dev.skep.error.SkepException;
import dev.skep.format.Container;
import dev.skep.format.Formats;
import dev.skep.format.ReadRequest;
import dev.skep.format.codec.Codec;
import dev.skep.format.columnar.ByteSource;
import dev.skep.format.row.Misreads;
import dev.skep.format.row.RecordDecoder;
import dev.skep.format.sync.SyncedInput;
import dev.skep.format.sync.SyncedReader;
import dev.skep.format.sync.Writables;
import dev.skep.vector.Batch;
import dev.skep.vector.BytesBuilder;
import dev.skep.vector.BytesVector;
import org.jspecify.annotations.Nullable;

/** Gathers the values of a SequenceFile, and hands them to the table's SerDe. */
final class SequenceReader extends SyncedReader {
    private static final int GATHERED_BYTES = 256 << 10;

    private final RecordDecoder decoder;
    private final int mostRecords;
    private boolean textValues;
    private boolean blocks;
    private @Nullable Codec codec;
    private boolean ended;
    private BytesVector records = new BytesBuilder(0).build();
    private ByteSource lengths = new ByteSource(new byte[0], 0, 0);
    private ByteSource values = lengths;

    SequenceReader(ReadRequest request) {
        super(Container.SEQUENCE, request);
        decoder = Formats.rowCodec(request.schema()).decoder(request, new Misreads(request.warnings(), this));
        mostRecords = EngineSettings.batchRows(request.settings());
    }

    @Override
    protected void readHeader(SyncedInput in) {
        in.take(SequenceFormat.MAGIC.length());
        Writables.readText(in);
        String valueClass = Writables.readText(in);
        textValues = valueClass.equals(SequenceFormat.TEXT);
        if (!textValues && !valueClass.equals(SequenceFormat.BYTES)) {
            throw SkepException.notSupported("a SequenceFile with values of " + valueClass);
        }
        boolean compressed = in.readByte() != 0;
        blocks = in.readByte() != 0;
        codec = compressed ? Codec.named(Writables.readText(in)) : null;
        Writables.readMetadata(in);
        lengths = new ByteSource(new byte[0], 0, 0);
        ended = false;
    }

    @Override
    protected int readBlock(SyncedInput in) {
        BytesBuilder gathered = new BytesBuilder(mostRecords);
        while (!ended && gathered.size() < mostRecords && gathered.position() < GATHERED_BYTES) {
            ByteSource value = blocks ? nextOfBlock(in) : nextRecord(in);
            ended = value == null;
            if (value != null) {
                long length = textValues ? Writables.readVLong(value) : Writables.readInt(value);
                int start = value.take(length);
                gathered.add(value.data(), start, value.position());
            }
        }
        records = gathered.build();
        return records.size() == 0 ? -1 : records.size();
    }

    private @Nullable ByteSource nextRecord(SyncedInput in) {
        int length = in.nextRecordLength();
        if (length < 0) {
            return null;
        }
        int keyLength = Writables.readInt(in);
        in.take(keyLength);
        return Writables.decompress(codec, in.slice(length - keyLength));
    }

    private @Nullable ByteSource nextOfBlock(SyncedInput in) {
        while (lengths.remaining() == 0) {
            if (!in.skipMarkers()) {
                return null;
            }
            Writables.readVLong(in);
            in.take(Writables.readVLong(in));
            in.take(Writables.readVLong(in));
            lengths = Writables.decompress(codec, in.slice(Writables.readVLong(in)));
            values = Writables.decompress(codec, in.slice(Writables.readVLong(in)));
        }
        return values.slice(Writables.readVLong(lengths));
    }

    @Override
    protected Batch rows(int first, int count) {
        if (first == 0) {
            decoder.accept(records);
        }
        return decoder.rows(first, count);
    }
}
