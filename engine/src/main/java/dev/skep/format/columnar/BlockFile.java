package dev.skep.format.columnar;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.skep.format.FileEncoder;
import dev.skep.format.FileEncoder.Block;
import dev.skep.format.FileEncoder.BlockEncoder;
import dev.skep.format.RowWriter;
import dev.skep.vector.Batch;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** Writes a file of blocks: a few magic bytes, the blocks in order, and a footer that lists them. */
public abstract class BlockFile implements RowWriter {
    private final OutputStream out;
    private final FileEncoder encoder;
    private @Nullable BlockEncoder pending;
    private long position;

    protected BlockFile(OutputStream out, FileEncoder encoder, String magic) {
        this.out = out;
        this.encoder = encoder;
        emit(magic.getBytes(US_ASCII));
    }

    /** Emits a block that has rows, and remembers it for the footer. */
    protected abstract void append(Block block);

    protected abstract void emitFooter();

    @Override
    public final void write(Batch batch) {
        if (pending == null) {
            pending = encoder.blocks().orElseThrow();
        }
        pending.write(batch, FileEncoder.Onlooker.NONE);
        if (pending.isFull()) {
            flush();
        }
    }

    @Override
    public final void writeBlock(Block block) {
        flush();
        if (block.rows() > 0) {
            append(block);
        }
    }

    @Override
    public final long bufferedBytes() {
        return pending == null ? 0 : pending.bufferedBytes();
    }

    @Override
    public final void finish() {
        flush();
        emitFooter();
    }

    private void flush() {
        BlockEncoder ending = pending;
        pending = null;
        if (ending != null) {
            writeBlock(ending.finish());
        }
    }

    protected final long position() {
        return position;
    }

    protected final void emit(ByteSink bytes) {
        emit(bytes.data(), bytes.size());
    }

    protected final void emit(byte[] bytes) {
        emit(bytes, bytes.length);
    }

    private void emit(byte[] bytes, int length) {
        try {
            out.write(bytes, 0, length);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        position += length;
    }
}
