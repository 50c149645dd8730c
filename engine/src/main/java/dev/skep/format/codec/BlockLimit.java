package dev.skep.format.codec;

import java.io.IOException;
import java.io.InputStream;

/** The most that one block of a row format may hold, so that a wrong length or a compression bomb is a clear error. */
public final class BlockLimit {
    public static final int MAX_BYTES = 256 << 20;

    private BlockLimit() {}

    /** A length that a file states. */
    public static int check(long length) throws IOException {
        if (length < 0 || length > MAX_BYTES) {
            throw new IOException("a block claims " + length + " bytes, and the limit is " + (MAX_BYTES >> 20) + " MB");
        }
        return (int) length;
    }

    public static byte[] readAll(InputStream in) throws IOException {
        byte[] all = in.readNBytes(MAX_BYTES);
        if (in.read() >= 0) {
            throw new IOException("a block holds more than the limit of " + (MAX_BYTES >> 20) + " MB");
        }
        return all;
    }
}
