package dev.skep.format.text;

import static java.util.Objects.requireNonNull;

import dev.skep.error.SkepException;
import dev.skep.format.BadFiles;
import dev.skep.format.ReadRequest;
import dev.skep.format.Split;
import dev.skep.format.SplitReader;
import dev.skep.format.codec.Codec;
import dev.skep.format.row.Misreads;
import dev.skep.format.row.Place;
import dev.skep.format.row.RowCodec;
import dev.skep.vector.Batch;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Reads splits of text files, keeping count of lines so that a record can be named by {@code file:line}. */
final class TextReader implements SplitReader, Misreads.Locator {
    private final TextLayout layout;
    private final Framing framing;
    private final Blocks blocks;
    private final TextRows rows;
    private final EncodingCheck encoding;
    private final HeaderCheck header;
    private final @Nullable TotalsCheck totals;
    private @Nullable Split split;
    private @Nullable InputStream in;
    private boolean started;
    /** The lines of the file before the split, or -1 until a place is worded. Places outlive the split, and keep it. */
    private AtomicLong linesBeforeSplit = new AtomicLong();
    /** The lines of the split before the current block. */
    private long linesBeforeBlock;

    private int linesInBlock;

    TextReader(ReadRequest request, TextLayout layout, RowCodec codec) {
        this.layout = layout;
        encoding = new EncodingCheck(request);
        header = new HeaderCheck(request);
        totals = TotalsCheck.of(request);
        framing = layout.framing();
        blocks = new Blocks(framing);
        rows = new TextRows(framing, codec, request, this);
    }

    @Override
    public void open(Split next) {
        close();
        split = next;
        in = layout.open(next);
        blocks.open(in, Codec.ofFile(next.file()) == null ? next.end() - next.start() + 4096 : Blocks.BLOCK_BYTES);
        if (next.start() == 0) {
            blocks.skipHeader(layout.header);
        }
        if (next.end() >= next.file().size()) {
            blocks.skipFooter(layout.footer);
        }
        rows.clear();
        if (totals != null) {
            totals.startSplit();
        }
        started = false;
        linesBeforeSplit = new AtomicLong(next.start() == 0 ? 0 : -1);
        linesBeforeBlock = 0;
        linesInBlock = 0;
    }

    @Override
    public @Nullable Batch next() {
        Batch batch = rows.next();
        while (batch == null && nextBlock()) {
            batch = rows.next();
        }
        return batch;
    }

    @Override
    public long @Nullable [] offsets() {
        long origin = layout.origin(requireNonNull(split));
        return origin < 0 ? null : rows.offsets(blocks, origin);
    }

    private boolean nextBlock() {
        Split current = requireNonNull(split);
        linesBeforeBlock += linesInBlock;
        linesInBlock = 0;
        try {
            if (in == null || !blocks.next()) {
                if (totals != null) {
                    totals.endSplit(current);
                }
                close();
                return false;
            }
        } catch (Blocks.EndlessRecord e) {
            throw new SkepException(e.code(), place(0).describe().get() + ": " + e.getMessage(), e);
        } catch (IOException e) {
            throw BadFiles.unreadable(current.file(), e);
        }
        if (!started) {
            checkFirstBlock(current);
            started = true;
        }
        if (totals != null) {
            totals.see(blocks.data(), blocks.from(), blocks.to());
        }
        linesInBlock = framing.linesBefore(rows.accept(blocks.data(), blocks.from(), blocks.to()));
        return true;
    }

    private void checkFirstBlock(Split current) {
        if (current.start() == 0 && mayBeBinary(blocks.data()[0]) && Codec.ofFile(current.file()) == null) {
            TextFormat.requireText(current.file());
        }
        encoding.check(blocks.data(), blocks.from(), blocks.to(), this::place);
        if (current.start() == 0) {
            header.check(blocks.lastHeader(), blocks.data(), blocks.from(), blocks.to(), this::place);
        }
    }

    /** Whether a magic number starts with this byte. */
    private static boolean mayBeBinary(byte first) {
        return ("PORS" + Packing.FIRST_BYTES).indexOf(first & 0xff) >= 0;
    }

    @Override
    public Place locate(int record) {
        return place(framing.linesBefore(record));
    }

    private Place place(int lineInBlock) {
        Split current = requireNonNull(split);
        long line = blocks.headerLines() + linesBeforeBlock + lineInBlock;
        AtomicLong before = linesBeforeSplit;
        return new Place(current, line, () -> {
            if (before.get() < 0) {
                before.set(layout.count(new Split(current.file(), 0, current.start()), true, Long.MAX_VALUE));
            }
            return current.file().location() + ":" + (before.get() + line + 1);
        });
    }

    @Override
    public void close() {
        InputStream open = in;
        in = null;
        try {
            if (open != null) {
                open.close();
            }
        } catch (IOException e) {
            throw BadFiles.unreadable(requireNonNull(split).file(), e);
        }
    }
}
