package dev.skep.catalog;

import dev.skep.format.FileSchema;
import dev.skep.storage.DataFile;
import java.util.List;

/** The files of a partition at one moment, in the order in which they are read, and the schema to read them with. */
public record Listing(Partition partition, FileSchema schema, List<DataFile> files) {
    public long bytes() {
        long bytes = 0;
        for (DataFile file : files) {
            bytes += file.size();
        }
        return bytes;
    }
}
