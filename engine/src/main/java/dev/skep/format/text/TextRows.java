package dev.skep.format.text;

import static java.util.Objects.requireNonNull;

import dev.skep.config.EngineSettings;
import dev.skep.format.ReadRequest;
import dev.skep.format.row.LineDecoder;
import dev.skep.format.row.Misreads;
import dev.skep.format.row.Place;
import dev.skep.format.row.RecordDecoder;
import dev.skep.format.row.RowCodec;
import dev.skep.vector.Batch;
import dev.skep.vector.BytesVector;
import org.jspecify.annotations.Nullable;

/** Turns blocks of text into batches, on one thread. */
public final class TextRows {
    /** Bounds the table of fields when lines are short and columns are many. */
    private static final int MAX_FIELDS_AT_ONCE = 1 << 19;

    private final Framing framing;
    private final RecordDecoder decoder;
    private final int batchRows;
    private final int mostAtOnce;
    private @Nullable BytesVector records;
    private int total;
    /** The records of the block that the decoder holds. */
    private int acceptedFrom;

    private int acceptedTo;
    private int next;
    private int batchStart;

    TextRows(Framing framing, RowCodec codec, ReadRequest request, Misreads.Locator locator) {
        this.framing = framing;
        decoder = codec.decoder(request, new Misreads(request.warnings(), new Misreads.Locator() {
            @Override
            public Place locate(int record) {
                return locator.locate(acceptedFrom + record);
            }
        }));
        batchRows = EngineSettings.batchRows(request.settings());
        mostAtOnce =
                Math.max(1, MAX_FIELDS_AT_ONCE / (request.schema().columns().size() + 1));
    }

    /** Takes whole records in place of the previous ones, and returns how many they are. */
    int accept(byte[] data, int from, int to) {
        next = 0;
        acceptedFrom = 0;
        records = null;
        total = framing instanceof LineFraming && decoder instanceof LineDecoder lines
                ? lines.acceptLines(data, from, to)
                : -1;
        acceptedTo = Math.max(total, 0);
        if (total < 0) {
            records = framing.split(data, from, to);
            total = records.size();
        }
        return total;
    }

    void clear() {
        total = 0;
        next = 0;
    }

    @Nullable
    Batch next() {
        if (next == total) {
            return null;
        }
        if (next == acceptedTo) {
            acceptedFrom = next;
            acceptedTo = Math.min(total, next + mostAtOnce);
            decoder.accept((BytesVector) requireNonNull(records).slice(acceptedFrom, acceptedTo));
        }
        // Batches of equal size, so that a block does not end in a tiny one.
        int left = acceptedTo - next;
        int count = Math.ceilDiv(left, Math.ceilDiv(left, batchRows));
        batchStart = next;
        next += count;
        return decoder.rows(batchStart - acceptedFrom, count);
    }

    /** Where the rows of the last batch start, given the block that they are from and the position of its stream. */
    long[] offsets(Blocks block, long origin) {
        if (records == null) {
            records = framing.split(block.data(), block.from(), block.to());
        }
        long[] offsets = new long[next - batchStart];
        for (int i = 0; i < offsets.length; i++) {
            offsets[i] = origin + block.offset() + records.start(batchStart + i);
        }
        return offsets;
    }
}
