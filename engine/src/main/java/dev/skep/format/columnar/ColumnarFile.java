package dev.skep.format.columnar;

import dev.skep.filter.Domain;
import dev.skep.storage.InputFile;
import dev.skep.storage.remote.ByteRange;
import dev.skep.vector.Vector;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One file's footer, matched to a table's columns, which are named by their positions. Threads share it. */
public interface ColumnarFile {
    /**
     * A stripe or a row group.
     *
     * @param stride a reader can start cheaply at the multiples of this many rows
     */
    record Group(long bytes, long rows, long stride) {}

    List<Group> groups();

    /** For each of the table's columns, its position among the file's, or -1. */
    List<Integer> sources();

    Bounds bounds(int group, int column);

    GroupReader open(int group, InputFile input, BufferPool buffers);

    /** Reads one group on one thread. */
    interface GroupReader {
        /** Adds the rows in which indexes or Bloom filters show that a column holds nothing of a domain. */
        void exclude(int column, Domain domain, Gaps gaps);

        ColumnReader column(int column);

        /** Adds where in the file a column lies. */
        void locate(int column, List<ByteRange> ranges);
    }

    /** Decodes one column of a group. */
    interface ColumnReader {
        /** Rows that lie after those of the last call. The vector is good until the next one. */
        Vector read(long firstRow, int count);

        /** Some of the same rows, which may be read again afterwards; null if that takes as long as reading them all. */
        default @Nullable Vector peek(long firstRow, int count, int[] rows, int chosen) {
            return null;
        }
    }
}
