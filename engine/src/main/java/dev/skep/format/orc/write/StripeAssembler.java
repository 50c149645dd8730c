package dev.skep.format.orc.write;

import dev.skep.format.columnar.ByteSink;
import dev.skep.format.orc.meta.Fields.ColumnEncoding;
import dev.skep.format.orc.meta.Fields.IndexEntry;
import dev.skep.format.orc.meta.Fields.Listing;
import dev.skep.format.orc.meta.Fields.StreamEntry;
import dev.skep.format.orc.meta.Fields.StripeFooter;
import dev.skep.format.orc.meta.OrcBloomFilter;
import dev.skep.format.orc.meta.OrcCodec;
import dev.skep.format.orc.meta.ProtoBuilder;
import dev.skep.format.orc.meta.StreamKind;
import dev.skep.type.Type;
import java.util.ArrayList;
import java.util.List;

/** Compresses the streams of one column after another into a stripe, and works out their row indexes. */
final class StripeAssembler {
    private final OrcOptions options;
    private final ChunkCompressor compressor;
    private final ByteSink index = new ByteSink();
    private final ByteSink data = new ByteSink();
    /** The footer lists the streams of the index first, as the stripe holds them. */
    private final ProtoBuilder footer = new ProtoBuilder();

    private final ProtoBuilder restOfFooter = new ProtoBuilder();
    private final List<ColumnFigures> figures = new ArrayList<>();
    /** The current column's packed positions for each stride. */
    private final List<ByteSink> positions = new ArrayList<>();

    private int encoding;
    private int dictionarySize;

    StripeAssembler(OrcOptions options, long workBytes) {
        this.options = options;
        this.compressor = new ChunkCompressor(options, workBytes);
        data.room(Math.min(workBytes / 2, 1 << 26));
    }

    /** Adds a stream of the current column. Streams come in the order in which a reader takes their positions. */
    void add(StreamKind kind, MarkedBytes stream) {
        int start = data.size();
        int[] chunkStarts = compressor.append(stream.bytes(), data);
        describe(restOfFooter, kind, data.size() - start);
        for (int stride = 0; stride < stream.marks().size(); stride++) {
            if (stride == positions.size()) {
                positions.add(new ByteSink());
            }
            int[] mark = stream.marks().get(stride);
            ByteSink entry = positions.get(stride);
            if (options.codec() == OrcCodec.NONE) {
                entry.writeVarint(mark[0]);
            } else {
                boolean atEnd = mark[0] == stream.bytes().size();
                entry.writeVarint(atEnd ? data.size() - start : chunkStarts[mark[0] / options.chunkSize()]);
                entry.writeVarint(atEnd ? 0 : mark[0] % options.chunkSize());
            }
            for (int i = 1; i < mark.length; i++) {
                entry.writeVarint(mark[i]);
            }
        }
    }

    void add(StreamKind kind, IntegerEncoder integers) {
        encoding |= ColumnEncoding.VERSION_2;
        add(kind, integers.finish());
    }

    void usesDictionary(int size) {
        encoding |= ColumnEncoding.DICTIONARY;
        dictionarySize = size;
    }

    /** Ends the current column. It has a Bloom filter for each stride, or none. */
    void endColumn(Type type, List<ColumnFigures> strides, List<OrcBloomFilter> filters) {
        ColumnFigures total = new ColumnFigures(type);
        ProtoBuilder entries = new ProtoBuilder();
        for (int stride = 0; stride < strides.size(); stride++) {
            total.merge(strides.get(stride));
            ProtoBuilder entry = new ProtoBuilder();
            if (!positions.isEmpty()) {
                entry.bytes(IndexEntry.POSITIONS, positions.get(stride));
            }
            entries.message(
                    Listing.ENTRIES,
                    entry.message(IndexEntry.STATISTICS, strides.get(stride).toProto()));
        }
        if (options.stride() > 0) {
            addIndex(StreamKind.ROW_INDEX, entries);
        }
        ProtoBuilder description = new ProtoBuilder().number(ColumnEncoding.KIND, encoding);
        if ((encoding & ColumnEncoding.DICTIONARY) != 0) {
            description.number(ColumnEncoding.DICTIONARY_SIZE, dictionarySize);
        }
        if (!filters.isEmpty()) {
            ProtoBuilder listing = new ProtoBuilder();
            filters.forEach(filter -> listing.message(Listing.ENTRIES, filter.toProto()));
            addIndex(StreamKind.BLOOM_FILTER, listing);
            description.number(ColumnEncoding.BLOOM_VERSION, 1);
        }
        restOfFooter.message(StripeFooter.ENCODINGS, description);
        figures.add(total);
        positions.clear();
        encoding = 0;
    }

    private void addIndex(StreamKind kind, ProtoBuilder message) {
        int start = index.size();
        compressor.append(message.encoded(), index);
        describe(footer, kind, index.size() - start);
    }

    private void describe(ProtoBuilder list, StreamKind kind, int length) {
        list.message(
                StripeFooter.STREAMS,
                new ProtoBuilder()
                        .number(StreamEntry.KIND, kind.ordinal())
                        .number(StreamEntry.COLUMN, figures.size())
                        .number(StreamEntry.LENGTH, length));
    }

    Stripe build(long rows, String zone) {
        footer.encoded().write(restOfFooter.text(StripeFooter.ZONE, zone).encoded());
        ByteSink compressed = new ByteSink();
        compressor.append(footer.encoded(), compressed);
        return new Stripe(rows, index, data, compressed, figures);
    }
}
