package dev.skep.format.codec;

import java.io.IOException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** A stream whose bytes are made a chunk at a time. */
public abstract class ChunkStream extends BulkStream {
    private ByteBuffer chunk = ByteBuffer.allocate(0);
    private boolean ended;

    /** The next bytes, which may be none, or null at the end. */
    protected abstract @Nullable ByteBuffer nextChunk() throws IOException;

    @Override
    public final int read(byte[] into, int offset, int length) throws IOException {
        while (!chunk.hasRemaining()) {
            ByteBuffer next = ended ? null : nextChunk();
            if (next == null) {
                ended = true;
                return -1;
            }
            chunk = next;
        }
        int count = Math.min(length, chunk.remaining());
        chunk.get(into, offset, count);
        return count;
    }
}
