package dev.skep.format.orc.write;

import dev.skep.format.FileEncoder;
import dev.skep.format.FileEncoder.Block;
import dev.skep.format.columnar.BlockFile;
import dev.skep.format.columnar.ByteSink;
import dev.skep.format.orc.meta.Fields.Footer;
import dev.skep.format.orc.meta.Fields.Listing;
import dev.skep.format.orc.meta.Fields.PostScript;
import dev.skep.format.orc.meta.Fields.StripeInformation;
import dev.skep.format.orc.meta.OrcType;
import dev.skep.format.orc.meta.ProtoBuilder;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;

/** Joins finished stripes into a file, and ends it with their statistics, the footer and the postscript. */
final class OrcWriter extends BlockFile {
    private static final String MAGIC = "ORC";
    /** Tells readers that the file has none of the faults that the Java writer had up to ORC-14. */
    private static final int WRITER_VERSION = 9;

    private final OrcType root;
    private final OrcOptions options;
    private final ProtoBuilder footer = new ProtoBuilder();
    private final ProtoBuilder metadata = new ProtoBuilder();
    private final List<ColumnFigures> totals = new ArrayList<>();
    private long rows;

    OrcWriter(OutputStream out, FileEncoder encoder, OrcType root, OrcOptions options) {
        super(out, encoder, MAGIC);
        this.root = root;
        this.options = options;
        addTotals(root);
    }

    private void addTotals(OrcType type) {
        totals.add(new ColumnFigures(type.type()));
        type.children().forEach(this::addTotals);
    }

    @Override
    protected void append(Block block) {
        Stripe stripe = (Stripe) block;
        footer.message(
                Footer.STRIPES,
                new ProtoBuilder()
                        .number(StripeInformation.OFFSET, position())
                        .number(StripeInformation.INDEX_LENGTH, stripe.index().size())
                        .number(StripeInformation.DATA_LENGTH, stripe.data().size())
                        .number(StripeInformation.FOOTER_LENGTH, stripe.footer().size())
                        .number(StripeInformation.ROWS, stripe.rows()));
        emit(stripe.index());
        emit(stripe.data());
        emit(stripe.footer());
        ProtoBuilder statistics = new ProtoBuilder();
        for (int id = 0; id < totals.size(); id++) {
            statistics.message(Listing.ENTRIES, stripe.figures().get(id).toProto());
            totals.get(id).merge(stripe.figures().get(id));
        }
        metadata.message(Listing.ENTRIES, statistics);
        rows += stripe.rows();
    }

    @Override
    protected void emitFooter() {
        footer.number(Footer.HEADER_LENGTH, MAGIC.length())
                .number(Footer.CONTENT_LENGTH, position())
                .number(Footer.ROWS, rows)
                .number(Footer.INDEX_STRIDE, options.stride())
                .number(Footer.CALENDAR, Footer.PROLEPTIC)
                .text(Footer.SOFTWARE, "skep");
        root.writeTo(footer);
        totals.forEach(column -> footer.message(Footer.STATISTICS, column.toProto()));

        ChunkCompressor compressor = new ChunkCompressor(options, position());
        ByteSink tail = new ByteSink();
        compressor.append(metadata.encoded(), tail);
        int metadataLength = tail.size();
        compressor.append(footer.encoded(), tail);
        ByteSink script = new ProtoBuilder()
                .number(PostScript.FOOTER_LENGTH, tail.size() - metadataLength)
                .number(PostScript.COMPRESSION, options.codec().ordinal())
                .number(PostScript.CHUNK_SIZE, options.chunkSize())
                .numbers(PostScript.VERSION, 0, 12)
                .number(PostScript.METADATA_LENGTH, metadataLength)
                .number(PostScript.WRITER_VERSION, WRITER_VERSION)
                .text(PostScript.MAGIC, MAGIC)
                .encoded();
        tail.write(script);
        tail.writeByte(script.size());
        emit(tail);
    }
}
