package dev.skep.exec.write;

import dev.skep.exec.Execution;
import dev.skep.format.FileEncoder;
import dev.skep.format.FileSchema;
import dev.skep.format.Formats;
import dev.skep.stats.Detail;
import dev.skep.type.Primitive;
import dev.skep.type.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What all the files of one write have in common. */
final class Job {
    /** Statistics wait in memory for the commit, so only this many files get large ones. */
    private static final int DETAILED_FILES = 256;

    final RowLayout layout;
    final Destination destination;
    final Execution execution;
    private final boolean statistics;
    private final Map<FileSchema, FileEncoder> encoders = new HashMap<>();
    private int files;

    Job(RowLayout layout, Destination destination, Execution execution) {
        this.layout = layout;
        this.destination = destination;
        statistics = destination.keepsStatistics();
        this.execution = execution;
    }

    /** The columns that choose a file: the partition's key and the file's number. */
    List<Type> keyTypes() {
        List<Type> types = new ArrayList<>(layout.partitionKey());
        types.add(Primitive.INT);
        return types;
    }

    /** The columns of a routed row. */
    List<Type> rowTypes() {
        List<Type> types = new ArrayList<>(layout.stored());
        types.addAll(keyTypes());
        return types;
    }

    synchronized FileEncoder encoder(FileSchema schema) {
        FileEncoder encoder = encoders.get(schema);
        if (encoder == null) {
            encoder = Formats.of(schema.format())
                    .encode(schema, execution.settings(), execution.functions().zone());
            encoders.put(schema, encoder);
        }
        return encoder;
    }

    /** How much to gather about one more file; null for nothing. */
    synchronized @Nullable Detail nextDetail() {
        if (!statistics) {
            return null;
        }
        return files++ < DETAILED_FILES ? Detail.FULL : Detail.BRIEF;
    }
}
