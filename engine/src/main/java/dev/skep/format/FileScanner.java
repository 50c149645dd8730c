package dev.skep.format;

import dev.skep.storage.DataFile;
import java.util.List;

/** Reads the files of one {@link ReadRequest}. Any thread may call it. */
public interface FileScanner {
    /**
     * Cuts a file, in order, into splits of about {@code targetBytes}, or as near to that as the format allows. Parts
     * that the request's domains rule out may be left out.
     */
    List<Split> split(DataFile file, long targetBytes);

    /** A reader for one thread, which keeps its buffers from one split to the next. */
    SplitReader reader();
}
