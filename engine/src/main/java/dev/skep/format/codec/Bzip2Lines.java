package dev.skep.format.codec;

import dev.skep.format.Split;
import dev.skep.storage.RangeStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * The lines of one split of a bzip2 file. A split owns the blocks that begin in it. It leaves everything up to its first
 * line feed to the split before, and takes everything up to the first line feed after its last block.
 */
public final class Bzip2Lines extends ChunkStream {
    private final Split split;
    private final RangeStream source;
    private final Bzip2Blocks blocks;
    private boolean started;
    private boolean skipping;
    private boolean done;

    public Bzip2Lines(Split split) {
        this.split = split;
        source = new RangeStream(split.file(), split.start(), split.file().size());
        blocks = new Bzip2Blocks(source);
        skipping = split.start() > 0;
    }

    @Override
    protected @Nullable ByteBuffer nextChunk() throws IOException {
        try {
            return done ? null : nextBlock();
        } catch (IOException e) {
            throw DecompressingStream.corrupt(Codec.BZIP2, e);
        }
    }

    private @Nullable ByteBuffer nextBlock() throws IOException {
        long length = split.end() - split.start();
        boolean found = started ? blocks.next() : skipping ? blocks.search(length) : blocks.first();
        started = true;
        boolean owned = blocks.blockStart() < length;
        if (!found || (skipping && !owned)) {
            return null;
        }
        ByteBuffer block = blocks.decode();
        if (owned && !skipping) {
            return block;
        }
        int lineEnd = 0;
        while (lineEnd < block.limit() && block.get(lineEnd) != '\n') {
            lineEnd++;
        }
        if (lineEnd == block.limit()) {
            return skipping ? block.limit(0) : block;
        }
        skipping = false;
        done = !owned;
        return owned ? block.position(lineEnd + 1) : block.limit(lineEnd + 1);
    }

    @Override
    public void close() {
        source.close();
    }
}
