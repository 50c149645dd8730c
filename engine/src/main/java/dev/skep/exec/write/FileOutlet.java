package dev.skep.exec.write;

import dev.skep.config.WriteSettings;
import dev.skep.format.FileEncoder;
import dev.skep.type.Type;
import dev.skep.vector.Batch;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of one partition and bucket or stream: one file, or several in a row if it would grow too large. */
final class FileOutlet extends Outlet {
    /** Lines are encoded while they are still in the processor's cache. */
    private static final long ROW_CHUNK = 1 << 20;
    /** A chunk of a columnar file becomes a stripe or a row group. */
    private static final long BLOCK_CHUNK = 40 << 20;

    private final Job job;
    private final List<@Nullable Object> partition;
    private final String name;
    private final FileEncoder encoder;
    private final Turns turns;
    private final long chunkBytes;
    private final long maxFileBytes;
    private final List<OutputFile> files = new ArrayList<>();

    FileOutlet(Job job, List<@Nullable Object> partition, int number) {
        this.job = job;
        this.partition = partition;
        encoder = job.encoder(job.destination.schema(partition));
        String digits = Integer.toString(number);
        name = "0".repeat(Math.max(0, 6 - digits.length())) + digits + "_0" + encoder.suffix();
        turns = new Turns(job.execution);
        chunkBytes = encoder.blocks().isPresent() ? BLOCK_CHUNK : ROW_CHUNK;
        maxFileBytes = job.execution.settings().get(WriteSettings.FILE_BYTES);
    }

    @Override
    List<Type> types() {
        return job.layout.stored();
    }

    @Override
    long chunkBytes() {
        return chunkBytes;
    }

    @Override
    Runnable writing(List<Batch> chunk) {
        OutputFile full = files.isEmpty() || files.getLast().size() < maxFileBytes ? null : files.getLast();
        if (files.isEmpty() || full != null) {
            files.add(new OutputFile(job, encoder));
        }
        OutputFile file = files.getLast();
        int ticket = turns.ticket();
        return () -> {
            Runnable append = file.encode(chunk);
            turns.await(ticket);
            if (full != null) {
                job.destination.add(partition, full.finish(name));
            }
            append.run();
            turns.pass();
        };
    }

    /** Writes what is queued and hands over the last file, once all tasks are done. */
    void finish() {
        List<Batch> rest = takeQueue();
        if (!rest.isEmpty()) {
            writing(rest).run();
        }
        job.destination.add(partition, files.getLast().finish(name));
    }

    void abandon() {
        files.forEach(OutputFile::abandon);
    }
}
