package dev.skep.format.codec;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** All the bytes of bzip2 data. */
final class Bzip2Stream extends ChunkStream {
    private final InputStream source;
    private final Bzip2Blocks blocks;
    private boolean started;

    Bzip2Stream(InputStream source) {
        this.source = source;
        blocks = new Bzip2Blocks(source);
    }

    @Override
    protected @Nullable ByteBuffer nextChunk() throws IOException {
        boolean found = started ? blocks.next() : blocks.first();
        started = true;
        return found ? blocks.decode() : null;
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}
