package dev.skep.exec.write;

import dev.skep.error.SkepException;
import dev.skep.error.Warnings;
import dev.skep.format.FileEncoder;
import dev.skep.format.FileEncoder.BlockEncoder;
import dev.skep.format.FileEncoder.Onlooker;
import dev.skep.format.FileEncoder.PieceEncoder;
import dev.skep.format.RowWriter;
import dev.skep.stats.Detail;
import dev.skep.stats.FileStatistics;
import dev.skep.stats.RowStatistics;
import dev.skep.stats.SharedCollector;
import dev.skep.vector.Batch;
import dev.skep.vector.BytesBuilder;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One staged file. Any threads may encode its chunks at once; they append them one at a time. */
final class OutputFile {
    private final FileEncoder encoder;
    private final Destination destination;
    private final Warnings warnings;
    private final Path path;
    private final @Nullable SharedCollector statistics;
    private @Nullable OutputStream out;
    private @Nullable RowWriter writer;
    private long rows;
    private long lineBytes;
    private volatile @Nullable FileStream file;

    OutputFile(Job job, FileEncoder encoder) {
        this.encoder = encoder;
        destination = job.destination;
        warnings = job.execution.warnings();
        path = job.destination.stage();
        Detail detail = job.nextDetail();
        statistics = detail == null ? null : new SharedCollector(job.layout.stored(), detail);
    }

    /** The bytes that have been written so far. */
    long size() {
        FileStream open = file;
        return open == null ? 0 : open.size();
    }

    /** Does all that can be done out of order, and returns the rest. */
    Runnable encode(List<Batch> chunk) {
        int count = 0;
        for (Batch batch : chunk) {
            count += batch.size();
        }
        int added = count;
        Runnable append = encode(chunk, count);
        return () -> {
            append.run();
            rows += added;
        };
    }

    private Runnable encode(List<Batch> chunk, int count) {
        Optional<PieceEncoder> pieces = encoder.pieces();
        if (pieces.isPresent()) {
            return lines(pieces.get(), chunk, count);
        }
        Optional<BlockEncoder> blocks = encoder.blocks();
        if (blocks.isPresent()) {
            return blocks(blocks.get(), chunk);
        }
        measure(chunk, _ -> {});
        return () -> chunk.forEach(writer()::write);
    }

    /** Each batch is measured and encoded while it is in the processor's cache. */
    private void measure(List<Batch> chunk, Consumer<Batch> encoding) {
        if (statistics == null) {
            chunk.forEach(encoding);
        } else {
            statistics.lend(collector -> chunk.forEach(encoding.andThen(collector::add)));
        }
    }

    private Runnable lines(PieceEncoder pieces, List<Batch> chunk, int count) {
        long bytes = 0;
        for (Batch batch : chunk) {
            bytes += batch.bytes();
        }
        BytesBuilder lines = new BytesBuilder(count, (int) Math.min(bytes, 1 << 24));
        measure(chunk, batch -> pieces.encode(batch, lines));
        return () -> {
            writer().writeEncoded(lines.room(0), 0, lines.position());
            lineBytes += lines.position();
        };
    }

    private Runnable blocks(BlockEncoder blocks, List<Batch> chunk) {
        List<FileEncoder.Block> finished = new ArrayList<>();
        BiConsumer<Batch, Onlooker> encoding = (batch, onlooker) -> {
            if (blocks.isFull()) {
                finished.add(blocks.finish());
            }
            blocks.write(batch, onlooker);
        };
        if (statistics == null) {
            chunk.forEach(batch -> encoding.accept(batch, Onlooker.NONE));
        } else {
            statistics.lend(collector -> chunk.forEach(batch -> {
                collector.count(batch);
                encoding.accept(batch, collector::cover);
            }));
        }
        finished.add(blocks.finish());
        return () -> finished.forEach(writer()::writeBlock);
    }

    private RowWriter writer() {
        if (writer == null) {
            try {
                FileStream opened = new FileStream(path);
                file = opened;
                out = new BufferedOutputStream(opened);
            } catch (IOException e) {
                throw SkepException.io("write " + path, e);
            }
            writer = encoder.open(out);
        }
        return writer;
    }

    WrittenFile finish(String name) {
        writer().finish();
        writer = null;
        try (OutputStream _ = out) {
            out = null;
        } catch (IOException e) {
            throw SkepException.io("write " + path, e);
        }
        encoder.damage().shift().ifPresent(destination::damaged);
        encoder.damage().nulls().ifPresent(warnings::add);
        if (statistics == null) {
            return new WrittenFile(path, name, rows, null, Map.of());
        }
        RowStatistics gathered = statistics.finish();
        long rawSize = lineBytes > 0 ? lineBytes - rows : gathered.valueBytes();
        FileStatistics figures = switch (encoder.fidelity()) {
            case NOTHING -> null;
            case ROWS -> new FileStatistics(rows, rawSize, Map.of());
            case VALUES -> gathered.file(rawSize);
        };
        return new WrittenFile(path, name, rows, figures, gathered.columns());
    }

    /** Closes a file that was not finished. The transaction removes it. */
    void abandon() {
        try (OutputStream _ = out) {
            out = null;
        } catch (IOException _) {
            // The statement is failing already, for a reason that this would hide.
        }
    }
}
