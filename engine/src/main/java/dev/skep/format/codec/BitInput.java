package dev.skep.format.codec;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;

/** Reads a stream as bits, the highest of each byte first, and up to 32 at a time. */
final class BitInput {
    private final InputStream in;
    private final byte[] input = new byte[1 << 14];
    private int inputAt;
    private int inputEnd;
    private long bytesRead;
    private long bits;
    private int bitCount;
    /** Zero bits that were made up after the end of the input, for looking ahead. */
    private int paddingBits;

    BitInput(InputStream in) {
        this.in = in;
    }

    /** How many bits have been taken. */
    long position() {
        return 8 * bytesRead - bitCount + paddingBits;
    }

    boolean atEnd() throws IOException {
        refill();
        return bitCount == paddingBits;
    }

    /** The next bits, without taking them. Those past the end are zero. */
    int peek(int count) throws IOException {
        if (bitCount < count) {
            refill();
        }
        return (int) (bits >>> (bitCount - count) & ((1L << count) - 1));
    }

    /** Takes bits that {@link #peek} has shown. */
    void skip(int count) throws EOFException {
        bitCount -= count;
        if (bitCount < paddingBits) {
            throw new EOFException();
        }
    }

    int take(int count) throws IOException {
        int taken = peek(count);
        skip(count);
        return taken;
    }

    void skipToNextByte() throws EOFException {
        skip(bitCount & 7);
    }

    private void refill() throws IOException {
        for (; bitCount <= 48; bitCount += 8) {
            if (inputAt == inputEnd) {
                inputAt = 0;
                inputEnd = in.readNBytes(input, 0, input.length);
            }
            if (inputAt < inputEnd) {
                bits = bits << 8 | (input[inputAt++] & 0xff);
                bytesRead++;
            } else {
                bits <<= 8;
                paddingBits += 8;
            }
        }
    }
}
