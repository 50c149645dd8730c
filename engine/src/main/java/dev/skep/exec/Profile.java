package dev.skep.exec;

import java.io.Serializable;
import java.util.concurrent.atomic.AtomicLong;

/** What one node of a plan has done, summed over its threads. */
public final class Profile {
    final AtomicLong rows = new AtomicLong();
    final AtomicLong nanos = new AtomicLong();
    private final AtomicLong bytesRead = new AtomicLong();
    private final AtomicLong filesSkipped = new AtomicLong();

    /** A profile as a task reports it. */
    public record Totals(long rows, long nanos, long bytesRead, long filesSkipped) implements Serializable {
        public Totals timeOnly() {
            return new Totals(0, nanos, 0, 0);
        }
    }

    public Totals totals() {
        return new Totals(rows(), nanos(), bytesRead(), filesSkipped());
    }

    public void add(Totals more) {
        rows.addAndGet(more.rows);
        nanos.addAndGet(more.nanos);
        bytesRead.addAndGet(more.bytesRead);
        filesSkipped.addAndGet(more.filesSkipped);
    }

    /** The rows that it has handed on. */
    public long rows() {
        return rows.get();
    }

    /** The time spent in it, without the nodes above. A lazy column counts where it is first used. */
    public long nanos() {
        return Math.max(0, nanos.get());
    }

    /** For a scan, the size of the splits that it opened. */
    public long bytesRead() {
        return bytesRead.get();
    }

    /** For a scan, the files that join filters, samples or their own statistics ruled out while it ran. */
    public long filesSkipped() {
        return filesSkipped.get();
    }

    public void countRead(long bytes) {
        bytesRead.addAndGet(bytes);
    }

    /** A scan that runs twice skips the same files. */
    public void noteSkipped(long files) {
        filesSkipped.set(files);
    }
}
