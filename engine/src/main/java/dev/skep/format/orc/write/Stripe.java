package dev.skep.format.orc.write;

import dev.skep.format.FileEncoder;
import dev.skep.format.columnar.ByteSink;
import java.util.List;

/**
 * A finished stripe. Nothing in it depends on where in a file it will lie.
 *
 * @param figures by column number
 */
record Stripe(long rows, ByteSink index, ByteSink data, ByteSink footer, List<ColumnFigures> figures)
        implements FileEncoder.Block {
    @Override
    public long bytes() {
        return (long) index.size() + data.size() + footer.size();
    }
}
