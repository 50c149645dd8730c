package dev.skep.session;

import dev.skep.vector.BytesVector;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;

/** Gathers tab-separated rows, so that the stream and its lock are met once for many values. */
final class LineBuffer {
    private static final byte[] NULL = {'N', 'U', 'L', 'L'};
    private static final int FLUSH_BYTES = 1 << 16;

    private final OutputStream out;
    private byte[] bytes = new byte[256];
    private int length;

    LineBuffer(OutputStream out) {
        this.out = out;
    }

    void add(BytesVector[] columns, int row) throws IOException {
        for (BytesVector column : columns) {
            if (column.isNull(row)) {
                addCell(NULL, 0, NULL.length);
            } else {
                addCell(column.data(), column.start(row), column.length(row));
            }
        }
        bytes[length - 1] = '\n';
        if (length >= FLUSH_BYTES) {
            flush();
        }
    }

    private void addCell(byte[] source, int start, int count) {
        if (length + count >= bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(2 * bytes.length, length + count + 1));
        }
        System.arraycopy(source, start, bytes, length, count);
        length += count;
        bytes[length++] = '\t';
    }

    void flush() throws IOException {
        out.write(bytes, 0, length);
        length = 0;
    }
}
