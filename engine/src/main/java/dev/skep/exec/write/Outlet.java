package dev.skep.exec.write;

import dev.skep.type.Type;
import dev.skep.vector.Batch;
import java.util.ArrayList;
import java.util.List;

/** Where routed rows queue until there are enough to write. The dispatcher's lock guards the queue. */
abstract sealed class Outlet permits FileOutlet, SpillOutlet {
    private List<Batch> queue = new ArrayList<>();
    private long queuedBytes;

    /** The leading columns of a routed row that it takes. */
    abstract List<Type> types();

    /** How many bytes of vectors are worth writing at once. */
    abstract long chunkBytes();

    /** The work of writing a chunk. Any thread may do it, once it has taken all earlier work or seen it taken. */
    abstract Runnable writing(List<Batch> chunk);

    final void enqueue(Batch rows, long bytes) {
        queue.add(rows);
        queuedBytes += bytes;
    }

    final long queuedBytes() {
        return queuedBytes;
    }

    final List<Batch> takeQueue() {
        List<Batch> taken = queue;
        queue = new ArrayList<>();
        queuedBytes = 0;
        return taken;
    }
}
