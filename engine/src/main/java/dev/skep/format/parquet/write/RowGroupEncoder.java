package dev.skep.format.parquet.write;

import dev.skep.format.FileEncoder;
import dev.skep.type.Type;
import dev.skep.vector.Batch;
import dev.skep.vector.FlatVector;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** Takes columns apart into the levels and values of their leaves, and encodes those page by page. */
final class RowGroupEncoder implements FileEncoder.BlockEncoder {
    private final Schema schema;
    private final ParquetOptions options;
    private final PageWriter pages;
    private final List<ChunkEncoder> chunks = new ArrayList<>();
    private long rows;

    /** A finished row group, whose chunks count their offsets from their own starts. */
    record RowGroup(long rows, List<Chunk> chunks) implements FileEncoder.Block {
        @Override
        public long bytes() {
            return chunks.stream().mapToLong(Chunk::bytes).sum();
        }
    }

    RowGroupEncoder(Schema schema, ParquetOptions options) {
        this.schema = schema;
        this.options = options;
        this.pages = new PageWriter(options);
    }

    @Override
    public void write(Batch batch, FileEncoder.Onlooker onlooker) {
        if (chunks.isEmpty()) {
            schema.leaves().forEach(leaf -> chunks.add(new ChunkEncoder(leaf, options, pages)));
        }
        for (int from = 0, count; from < batch.size(); from += count) {
            count = (int) Math.min(batch.size() - from, options.pageRows() - rows % options.pageRows());
            Batch part = batch.slice(from, from + count);
            Iterator<ChunkEncoder> leaves = chunks.iterator();
            for (int column = 0; column < part.width(); column++) {
                Type type = schema.columns().get(column).type();
                FlatVector values = part.column(column).flat();
                if (type.isNested()) {
                    Levels.ofRows(count).shred(type, values, true, leaves);
                } else {
                    onlooker.see(column, leaves.next().addRows(values));
                }
            }
            rows += count;
            for (ChunkEncoder chunk : chunks) {
                chunk.rowsEnded(rows);
            }
        }
    }

    @Override
    public long bufferedBytes() {
        long total = 0;
        for (ChunkEncoder chunk : chunks) {
            total += chunk.bufferedBytes();
        }
        return total;
    }

    @Override
    public boolean isFull() {
        return rows > 0 && (rows >= options.groupRows() || bufferedBytes() >= options.groupBytes());
    }

    @Override
    public RowGroup finish() {
        RowGroup group = new RowGroup(
                rows, chunks.stream().map(chunk -> chunk.finish(rows)).toList());
        chunks.clear();
        rows = 0;
        return group;
    }
}
