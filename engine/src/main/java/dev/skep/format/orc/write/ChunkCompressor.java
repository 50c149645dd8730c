package dev.skep.format.orc.write;

import dev.skep.format.columnar.BlockCodec;
import dev.skep.format.columnar.ByteSink;
import io.airlift.compress.v3.Compressor;
import org.jspecify.annotations.Nullable;

/** Cuts a stream into chunks and compresses each, unless that gains too little to be worth a reader's time. */
final class ChunkCompressor {
    private static final int HEADER = 3;
    private static final int MIN_LENGTH = 32;

    private final @Nullable Compressor compressor;
    private final int chunkSize;

    ChunkCompressor(OrcOptions options, long workBytes) {
        BlockCodec codec = options.codec().blocks();
        compressor = codec == null ? null : codec.compressor(workBytes, options.zstdLevel());
        chunkSize = options.chunkSize();
    }

    /** Answers where each chunk begins, counted from the first. */
    int[] append(ByteSink stream, ByteSink out) {
        if (compressor == null) {
            out.write(stream);
            return new int[0];
        }
        int origin = out.size();
        int[] starts = new int[Math.ceilDiv(stream.size(), chunkSize)];
        for (int chunk = 0; chunk < starts.length; chunk++) {
            int from = chunk * chunkSize;
            int length = Math.min(chunkSize, stream.size() - from);
            int at = out.size();
            starts[chunk] = at - origin;
            out.writeFixed(0, HEADER);
            int packed = length < MIN_LENGTH
                    ? length
                    : BlockCodec.compress(compressor, stream.data(), from, from + length, out);
            int header = packed << 1;
            if (packed >= length - length / 16) {
                out.moveTo(at + HEADER);
                out.write(stream.data(), from, from + length);
                header = length << 1 | 1;
            }
            for (int i = 0; i < HEADER; i++) {
                out.data()[at + i] = (byte) (header >>> (8 * i));
            }
        }
        return starts;
    }
}
