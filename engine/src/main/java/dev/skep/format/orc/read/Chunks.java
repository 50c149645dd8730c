package dev.skep.format.orc.read;

import static java.util.Objects.requireNonNull;

import dev.skep.format.columnar.BlockCodec;
import dev.skep.format.columnar.BufferPool;
import dev.skep.format.columnar.ByteSource;
import dev.skep.format.orc.meta.OrcCodec;
import dev.skep.storage.InputFile;
import dev.skep.vector.Bytes;
import io.airlift.compress.v3.Decompressor;
import org.jspecify.annotations.Nullable;

/** Reads and decompresses the chunks of all the streams that one thread has open in a file. */
final class Chunks {
    static final int HEADER = 3;

    private final InputFile input;
    private final @Nullable Decompressor decompressor;
    private final int chunkSize;
    private final BufferPool buffers;

    Chunks(InputFile input, OrcCodec codec, int chunkSize, BufferPool buffers, long workBytes) {
        BlockCodec blocks = codec.blocks();
        this.input = input;
        this.decompressor = blocks == null ? null : blocks.decompressor(workBytes);
        this.chunkSize = chunkSize;
        this.buffers = buffers;
    }

    OrcStream open(long start, long end) {
        return new OrcStream(this, start, end);
    }

    boolean isCompressed() {
        return decompressor != null;
    }

    int chunkSize() {
        return chunkSize;
    }

    BufferPool buffers() {
        return buffers;
    }

    void read(long position, byte[] into, int offset, int length) {
        input.read(position, into, offset, length);
    }

    int header(long position) {
        byte[] scratch = buffers.scratch(HEADER);
        read(position, scratch, 0, HEADER);
        return (int) Bytes.partialWord(scratch, 0, HEADER);
    }

    /** Decompresses into {@code into}, which has room for a whole chunk, and answers the length. */
    int decompress(long position, int length, byte[] into, int offset) {
        byte[] scratch = buffers.scratch(length);
        read(position, scratch, 0, length);
        return requireNonNull(decompressor).decompress(scratch, 0, length, into, offset, chunkSize);
    }

    /** Decompresses a short chunk by way of shared space, so that its stream needs no buffer for a whole one. */
    ByteSource decompressShort(long position, int length) {
        byte[] scratch = buffers.scratch(length + chunkSize);
        read(position, scratch, 0, length);
        int size = requireNonNull(decompressor).decompress(scratch, 0, length, scratch, length, chunkSize);
        return new ByteSource(scratch, length, length + size);
    }
}
