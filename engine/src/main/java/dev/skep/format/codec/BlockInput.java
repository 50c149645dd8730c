package dev.skep.format.codec;

import dev.skep.format.columnar.BlockCodec;
import io.airlift.compress.v3.Decompressor;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Hadoop's framing of Snappy, LZ4 and LZO: the plain length of each block, then its pieces, each after its own length. */
final class BlockInput extends ChunkStream {
    /** Hadoop's blocks are 256 KB unless it is told otherwise. */
    private static final int MAX_BLOCK_BYTES = 32 << 20;

    private final InputStream source;
    private final Decompressor decompressor;
    private byte[] stored = new byte[0];
    private byte[] plain = new byte[0];

    BlockInput(BlockCodec codec, InputStream source, int storedBytes) {
        this.source = source;
        decompressor = codec.decompressor(storedBytes);
    }

    @Override
    protected @Nullable ByteBuffer nextChunk() throws IOException {
        byte[] head = source.readNBytes(4);
        if (head.length == 0) {
            return null;
        }
        int length = length(head);
        plain = plain.length < length ? new byte[length] : plain;
        for (int filled = 0; filled < length; ) {
            int piece = length(source.readNBytes(4));
            stored = stored.length < piece ? new byte[piece] : stored;
            if (source.readNBytes(stored, 0, piece) < piece) {
                throw new EOFException();
            }
            filled += decompressor.decompress(stored, 0, piece, plain, filled, length - filled);
        }
        return ByteBuffer.wrap(plain, 0, length);
    }

    private static int length(byte[] bytes) throws IOException {
        if (bytes.length < 4) {
            throw new EOFException();
        }
        int length = ByteBuffer.wrap(bytes).getInt();
        if (length < 0 || length > MAX_BLOCK_BYTES) {
            throw new IOException("not in Hadoop's framing, which differs from that of the codec's own tools");
        }
        return length;
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}
