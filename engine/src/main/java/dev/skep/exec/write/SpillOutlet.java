package dev.skep.exec.write;

import dev.skep.exec.Operator;
import dev.skep.exec.spill.Chunk;
import dev.skep.type.Type;
import dev.skep.vector.Batch;
import java.util.ArrayList;
import java.util.List;

/** Keeps, in order, the rows of keys that have no file yet. */
final class SpillOutlet extends Outlet {
    private static final long CHUNK = 256 << 10;

    private final Job job;
    private final List<Type> types;
    private final List<List<Chunk>> kept = new ArrayList<>();

    SpillOutlet(Job job) {
        this.job = job;
        types = job.rowTypes();
    }

    @Override
    List<Type> types() {
        return types;
    }

    @Override
    long chunkBytes() {
        return CHUNK;
    }

    @Override
    Runnable writing(List<Batch> chunk) {
        List<Chunk> place = new ArrayList<>();
        kept.add(place);
        return () -> chunk.forEach(batch -> place.add(job.execution.chunks().keep(batch)));
    }

    /** Pushes all the rows, and gives up their memory on the way. */
    void replay(Operator out) {
        for (List<Chunk> chunks : kept) {
            for (Chunk chunk : chunks) {
                job.execution.checkRunning();
                Batch batch = chunk.take();
                out.accept(batch);
            }
        }
        kept.clear();
        takeQueue().forEach(out::accept);
    }
}
