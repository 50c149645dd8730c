package dev.skep.format.codec;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.jspecify.annotations.Nullable;

/** Reads another stream on a thread of its own, so that inflating a file overlaps parsing it. */
public final class ReadAheadStream extends ChunkStream {
    private static final int CHUNK_BYTES = 256 << 10;
    private static final int CHUNKS = 4;
    private static final ByteBuffer END = ByteBuffer.allocate(0);

    private final BlockingQueue<ByteBuffer> full = new LinkedBlockingQueue<>();
    private final BlockingQueue<ByteBuffer> free = new LinkedBlockingQueue<>();
    private volatile @Nullable Throwable failure;
    private volatile boolean closed;
    private @Nullable ByteBuffer current;

    /** Only the new thread reads and closes {@code source}. */
    public ReadAheadStream(InputStream source) {
        for (int i = 0; i < CHUNKS; i++) {
            free.add(ByteBuffer.allocate(CHUNK_BYTES));
        }
        Thread.ofPlatform().daemon().name("skep-read-ahead").start(() -> produce(source));
    }

    private void produce(InputStream source) {
        try (source) {
            for (int length = CHUNK_BYTES; length == CHUNK_BYTES; ) {
                ByteBuffer chunk = free.take();
                if (closed) {
                    return;
                }
                length = source.readNBytes(chunk.array(), chunk.arrayOffset(), CHUNK_BYTES);
                full.add(chunk.clear().limit(length));
            }
        } catch (IOException | InterruptedException | RuntimeException | Error e) {
            failure = e;
        } finally {
            full.add(END);
        }
    }

    @Override
    protected @Nullable ByteBuffer nextChunk() throws IOException {
        if (current != null) {
            free.add(current);
        }
        try {
            current = full.take();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new SkepException(ErrorCode.CANCELLED, "the statement was interrupted", e);
        }
        if (current.capacity() > 0) {
            return current;
        }
        return switch (failure) {
            case null -> null;
            case IOException io -> throw io;
            case Throwable other -> throw SkepException.from(other);
        };
    }

    @Override
    public void close() {
        closed = true;
        free.add(END);
    }
}
