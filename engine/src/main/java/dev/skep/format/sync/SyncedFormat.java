package dev.skep.format.sync;

import dev.skep.config.Settings;
import dev.skep.format.Damage;
import dev.skep.format.FileEncoder;
import dev.skep.format.FileFormat;
import dev.skep.format.FileScanner;
import dev.skep.format.FileSchema;
import dev.skep.format.ReadRequest;
import dev.skep.format.RowWriter;
import dev.skep.format.Split;
import dev.skep.format.SplitReader;
import dev.skep.storage.DataFile;
import java.io.OutputStream;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A format whose files can be cut anywhere, as a reader finds the next marker. */
public abstract class SyncedFormat implements FileFormat {
    /** A reader for one thread. */
    protected abstract SplitReader reader(ReadRequest request);

    /** Prepares the writing of files, and refuses a schema or settings that the format cannot take. */
    protected abstract Function<SyncedOutput, RowWriter> writers(
            FileSchema schema, Settings settings, ZoneId zone, Damage damage);

    @Override
    public final FileScanner scan(ReadRequest request) {
        return new FileScanner() {
            @Override
            public List<Split> split(DataFile file, long targetBytes) {
                List<Split> splits = new ArrayList<>();
                for (long start = 0, length; start < file.size(); start += length) {
                    length = Math.min(targetBytes, file.size() - start);
                    splits.add(new Split(file, start, start + length));
                }
                return splits;
            }

            @Override
            public SplitReader reader() {
                return SyncedFormat.this.reader(request);
            }
        };
    }

    @Override
    public final FileEncoder encode(FileSchema schema, Settings settings, ZoneId zone) {
        Damage damage = new Damage();
        Function<SyncedOutput, RowWriter> writers = writers(schema, settings, zone, damage);
        return new FileEncoder() {
            @Override
            public String suffix() {
                return "";
            }

            @Override
            public Damage damage() {
                return damage;
            }

            @Override
            public RowWriter open(OutputStream out) {
                return writers.apply(new SyncedOutput(out));
            }
        };
    }

    @Override
    public final void check(DataFile file, FileSchema schema) {
        try (SplitReader reader = reader(ReadRequest.ofNothing(schema))) {
            reader.open(new Split(file, 0, file.size()));
        }
    }
}
