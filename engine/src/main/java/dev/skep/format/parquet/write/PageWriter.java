package dev.skep.format.parquet.write;

import dev.skep.format.columnar.ByteSink;
import dev.skep.format.parquet.meta.Fields.PageHeader;
import dev.skep.format.parquet.meta.PageCodec;
import dev.skep.format.parquet.meta.ThriftBuilder;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** Compresses the pages of all the chunks of a row group, and puts their headers before them. */
final class PageWriter {
    /** From this many bytes on, the choice of a compressor is final. */
    private static final long MUCH = 1 << 20;

    private final ParquetOptions options;
    private final ByteSink body = new ByteSink();
    private final ByteSink packed = new ByteSink();
    private PageCodec.@Nullable Packer packer;
    private long total;

    PageWriter(ParquetOptions options) {
        this.options = options;
    }

    /** The place for the content of the next page. */
    ByteSink begin() {
        body.moveTo(0);
        return body;
    }

    /** Appends the page to {@code out}, and answers how long it would be without compression. */
    long end(int type, int detailsField, ThriftBuilder details, ByteSink out) {
        if (packer == null || total < MUCH) {
            total += body.size();
            packer = options.codec().packer(total, options.zstdLevel());
        }
        packed.moveTo(0);
        packer.pack(body, packed);
        CRC32 checksum = new CRC32();
        checksum.update(packed.data(), 0, packed.size());
        int start = out.size();
        new ThriftBuilder()
                .i32(PageHeader.TYPE, type)
                .i32(PageHeader.RAW_BYTES, body.size())
                .i32(PageHeader.BYTES, packed.size())
                .i32(PageHeader.CHECKSUM, (int) checksum.getValue())
                .struct(detailsField, details)
                .writeTo(out);
        int headerBytes = out.size() - start;
        out.write(packed);
        return (long) headerBytes + body.size();
    }
}
