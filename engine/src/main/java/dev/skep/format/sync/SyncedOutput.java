package dev.skep.format.sync;

import dev.skep.error.SkepException;
import dev.skep.format.columnar.ByteSink;
import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.ThreadLocalRandom;

/** A file that is being written: bytes gather in {@link #pending} until they are flushed. */
public final class SyncedOutput {
    private final OutputStream out;
    private final byte[] marker = new byte[SyncedInput.MARKER_BYTES];
    private final ByteSink pending = new ByteSink();

    public SyncedOutput(OutputStream out) {
        this.out = out;
        ThreadLocalRandom.current().nextBytes(marker);
    }

    public ByteSink pending() {
        return pending;
    }

    public void writeMarker() {
        pending.write(marker);
    }

    /** Writes a marker where Hadoop's containers expect a record. */
    public void writeEscapedMarker() {
        Writables.writeInt(SyncedInput.MARKER_ESCAPE, pending);
        writeMarker();
    }

    public void flush() {
        try {
            out.write(pending.data(), 0, pending.size());
        } catch (IOException e) {
            throw SkepException.io("write a table's file", e);
        }
        pending.moveTo(0);
    }
}
