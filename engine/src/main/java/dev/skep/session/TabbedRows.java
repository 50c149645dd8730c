package dev.skep.session;

import static java.util.Objects.requireNonNull;

import dev.skep.exec.Execution;
import dev.skep.format.columnar.ByteSink;
import dev.skep.function.cast.Display;
import dev.skep.type.Field;
import dev.skep.type.Type;
import dev.skep.vector.Batch;
import dev.skep.vector.FlatVector;
import dev.skep.vector.text.LineJoiner;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.ZoneId;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedDeque;

/** Writes batches as lines with tabs between the values. Several are printed at once, and they are written in order. */
final class TabbedRows implements AutoCloseable {
    private static final byte[] NULL = {'N', 'U', 'L', 'L'};
    private static final byte[] TAB = {'\t'};
    private static final int BATCHES_AT_ONCE = 8;
    /** Fewer rows than this are not worth waking another thread for. */
    private static final long FEW_ROWS = 4096;

    private final List<Field> fields;
    private final ZoneId zone;
    private final OutputStream out;
    private final Deque<CompletableFuture<?>> writes = new ArrayDeque<>();
    private final Deque<Sheet> idle = new ConcurrentLinkedDeque<>();
    private long rows;

    /** Holds the lines of one batch after another. */
    private record Sheet(LineJoiner joiner, ByteSink lines) {}

    TabbedRows(List<Field> fields, ZoneId zone, OutputStream out) {
        this.fields = fields;
        this.zone = zone;
        this.out = out;
    }

    /** Takes a batch that stays valid, and that no other thread uses. */
    void add(Batch batch) throws IOException {
        rows += batch.size();
        if (rows <= FEW_ROWS) {
            write(print(batch));
            return;
        }
        CompletableFuture<?> earlier = writes.isEmpty() ? CompletableFuture.completedFuture(true) : writes.getLast();
        writes.add(Execution.beside(() -> print(batch)).thenAcceptBoth(earlier, (sheet, _) -> {
            try {
                write(sheet);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }));
        if (writes.size() > BATCHES_AT_ONCE) {
            awaitFirst();
        }
    }

    long rows() {
        return rows;
    }

    private Sheet print(Batch batch) {
        Sheet sheet = Objects.requireNonNullElseGet(
                idle.poll(), () -> new Sheet(new LineJoiner(fields.size(), TAB, NULL), new ByteSink()));
        for (int i = 0; i < fields.size(); i++) {
            Type type = fields.get(i).type();
            FlatVector values = batch.column(i).flat();
            if (!sheet.joiner.offer(i, type, values)) {
                sheet.joiner.set(i, Display.of(type, values, zone));
            }
        }
        sheet.lines.moveTo(0);
        byte[] lines = sheet.lines.room(sheet.joiner.room(batch.size()));
        int at = 0;
        for (int row = 0; row < batch.size(); row++) {
            at = sheet.joiner.writeRow(row, lines, at);
        }
        sheet.lines.moveTo(at);
        return sheet;
    }

    private void write(Sheet sheet) throws IOException {
        out.write(sheet.lines.data(), 0, sheet.lines.size());
        idle.push(sheet);
    }

    private void awaitFirst() throws IOException {
        try {
            writes.remove().join();
        } catch (CompletionException e) {
            // The later writes depend on this one, so none of them happens.
            writes.clear();
            if (e.getCause() instanceof UncheckedIOException unchecked) {
                throw requireNonNull(unchecked.getCause());
            }
            throw Failure.of(requireNonNull(e.getCause()));
        }
    }

    /** Waits until all is written. */
    @Override
    public void close() throws IOException {
        while (!writes.isEmpty()) {
            awaitFirst();
        }
    }
}
