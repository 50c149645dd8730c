package dev.skep.storage;

import dev.skep.error.SkepException;
import java.io.InputStream;

/** The bytes of a file from one position up to another, for one thread. Failures are {@link SkepException}s. */
public final class RangeStream extends InputStream {
    private final InputFile file;
    private final FileWindow window;
    private final long end;
    private long position;

    public RangeStream(DataFile source, long start, long end) {
        this.file = InputFile.open(source);
        this.end = Math.min(end, source.size());
        this.window = new FileWindow(file, this.end);
        this.position = start;
    }

    @Override
    public int read() {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] into, int offset, int length) {
        if (position >= end) {
            return length == 0 ? 0 : -1;
        }
        int count = (int) Math.min(length, end - position);
        window.read(position, into, offset, count);
        position += count;
        return count;
    }

    @Override
    public long skip(long count) {
        long skipped = Math.clamp(count, 0, available());
        position += skipped;
        return skipped;
    }

    @Override
    public int available() {
        return Math.clamp(end - position, 0, Integer.MAX_VALUE);
    }

    @Override
    public void close() {
        window.close();
        file.close();
    }
}
