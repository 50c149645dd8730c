package dev.skep.format.columnar;

import java.util.ArrayList;
import java.util.List;

/** The byte arrays of one reading thread, which the decoders of one row group after another use again. */
public final class BufferPool {
    /** Decoders read whole words, also at the end of their data. */
    public static final int SLACK = 32;

    private final List<byte[]> free = new ArrayList<>();
    private final List<byte[]> lent = new ArrayList<>();
    private byte[] scratch = new byte[0];

    /** An array for at least {@code bytes} and the slack: {@code current} if that will do. Contents are not kept. */
    public byte[] atLeast(byte[] current, int bytes) {
        if (current.length - SLACK >= bytes) {
            return current;
        }
        byte[] best = null;
        for (byte[] candidate : free) {
            if (candidate.length - SLACK >= bytes && (best == null || candidate.length < best.length)) {
                best = candidate;
            }
        }
        if (best != null) {
            free.remove(best);
        } else {
            if (!free.isEmpty()) {
                // Giving up one that is too small keeps the pool from growing with every larger page.
                free.removeFirst();
            }
            best = new byte[bytes + (bytes >> 3) + SLACK];
        }
        if (lent.remove(current)) {
            free.add(current);
        }
        lent.add(best);
        return best;
    }

    /** An array that is the caller's only until the next call: the place for bytes on their way to a decompressor. */
    public byte[] scratch(int bytes) {
        if (scratch.length - SLACK < bytes) {
            scratch = new byte[bytes + (bytes >> 2) + SLACK];
        }
        return scratch;
    }

    /** Takes back every array that was handed out. */
    void recycle() {
        free.addAll(lent);
        lent.clear();
    }
}
