package dev.skep.format.text;

import dev.skep.error.SkepException;
import dev.skep.format.Formats;
import dev.skep.format.ReadRequest;
import dev.skep.format.Split;
import dev.skep.format.row.Place;
import dev.skep.storage.DataFile;
import dev.skep.vector.Batch;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** The rows of a stream of text that is not a table's file, such as a script's output. For one thread. */
public final class TextStream {
    private final String name;
    private final Blocks blocks;
    private final TextRows rows;
    private long linesBefore;
    private int linesInBlock;

    /** {@code name} stands for the stream in warnings and errors. */
    public TextStream(String name, InputStream in, ReadRequest request) {
        this.name = name;
        TextLayout layout = new TextLayout(request.schema(), request.settings());
        blocks = new Blocks(layout.framing());
        blocks.open(in, Blocks.BLOCK_BYTES);
        Split nowhere = new Split(new DataFile(name, 0, 0, 0), 0, 0);
        rows = new TextRows(layout.framing(), Formats.rowCodec(request.schema()), request, record -> {
            long line = linesBefore + record;
            return new Place(nowhere, line, () -> name + ":" + (line + 1));
        });
    }

    /** The next rows, which are not used after the next call, or null at the end. */
    public @Nullable Batch next() {
        Batch batch = rows.next();
        try {
            while (batch == null && blocks.next()) {
                linesBefore += linesInBlock;
                linesInBlock = rows.accept(blocks.data(), blocks.from(), blocks.to());
                batch = rows.next();
            }
        } catch (IOException e) {
            throw SkepException.io("read " + name, e);
        }
        return batch;
    }
}
