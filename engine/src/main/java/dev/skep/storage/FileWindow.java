package dev.skep.storage;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import org.jspecify.annotations.Nullable;

/**
 * Reads a stretch of a file on one thread. A long stretch is copied out of a mapping that moves along it, which costs a
 * fraction of what the kernel's copying does; only one window is mapped at a time, so resident memory stays small.
 */
public final class FileWindow implements AutoCloseable {
    private static final int WINDOW_BYTES = 8 << 20;
    /** Below this, mapping and the classes that it loads cost more than they save. */
    private static final int MIN_MAPPED_BYTES = 2 << 20;

    private final InputFile file;
    private final long end;
    private final boolean whole;
    private @Nullable Mapping mapping;

    private record Mapping(Arena arena, MemorySegment bytes, long start) {}

    /** For reads that mostly go forward, and end at or before {@code end}. The caller closes the file. */
    public FileWindow(InputFile file, long end) {
        this(file, end, false);
    }

    private FileWindow(InputFile file, long end, boolean whole) {
        this.file = file;
        this.end = end;
        this.whole = whole;
    }

    /** For reads that jump about. The pages that they touch stay resident until {@link #close}, after which it reads on. */
    public static FileWindow whole(InputFile file) {
        return new FileWindow(file, file.file().size(), true);
    }

    /** For a few reads, which are not worth a mapping. */
    public static FileWindow unmapped(InputFile file) {
        return new FileWindow(file, 0, false);
    }

    public long fileSize() {
        return file.file().size();
    }

    /** Reads exactly {@code length} bytes. */
    public void read(long position, byte[] into, int offset, int length) {
        Mapping window = mapping;
        if (window == null || position < window.start || position + length > window.start + window.bytes.byteSize()) {
            close();
            long start = whole ? 0 : position;
            if (end - start < MIN_MAPPED_BYTES || end - position < length) {
                file.read(position, into, offset, length);
                return;
            }
            window = map(start, whole ? end : Math.min(end - start, Math.max(length, WINDOW_BYTES)));
            mapping = window;
        }
        try {
            MemorySegment.copy(window.bytes, ValueLayout.JAVA_BYTE, position - window.start, into, offset, length);
        } catch (InternalError fault) {
            throw new SkepException(
                    ErrorCode.BAD_FILE,
                    file.file().location() + " became shorter or unreadable during the query",
                    fault);
        }
    }

    private Mapping map(long position, long length) {
        Arena arena = Arena.ofConfined();
        return new Mapping(arena, file.map(position, length, arena), position);
    }

    @Override
    public void close() {
        if (mapping != null) {
            mapping.arena.close();
            mapping = null;
        }
    }
}
