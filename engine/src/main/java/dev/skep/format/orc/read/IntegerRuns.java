package dev.skep.format.orc.read;

import dev.skep.format.columnar.ByteSource;
import dev.skep.format.columnar.Corruption;
import dev.skep.format.orc.meta.Runs;
import dev.skep.vector.Bytes;
import java.util.Arrays;

/** Decodes run-length encoded integers of both of ORC's versions. */
final class IntegerRuns {
    /** Room for a whole run to end past what was asked for. */
    private static final int SPARE = Runs.MAX_LENGTH + 8;

    private final OrcStream in;
    private final boolean signed;
    private final boolean version2;
    private long[] values = new long[0];
    /** The values of the last run that have not been handed out. */
    private int restStart;

    private int restEnd;
    /** Whether the last run is known to repeat one value. */
    private boolean flat;

    private boolean constant;

    IntegerRuns(OrcStream in, boolean signed, boolean version2) {
        this.in = in;
        this.signed = signed;
        this.version2 = version2;
    }

    /** The next values, at the start of an array that the caller may change, up to {@code count}, until the next call. */
    long[] read(int count) {
        int filled = restEnd - restStart;
        long[] out = values.length >= count + SPARE ? values : new long[count + SPARE + filled];
        System.arraycopy(values, restStart, out, 0, filled);
        values = out;
        constant = filled == 0 || flat;
        while (filled < count) {
            flat = false;
            int length = version2 ? readRun(out, filled) : readOldRun(out, filled);
            constant &= flat && out[filled] == out[0];
            filled += length;
        }
        restStart = count;
        restEnd = filled;
        return out;
    }

    /** Whether the values of the last read are known to be all the same, without a look at them. */
    boolean wasConstant() {
        return constant;
    }

    void seek(Positions positions) {
        in.seek(positions);
        restStart = restEnd;
        read(Corruption.checkCount(positions.next(), "the row index"));
    }

    private int readOldRun(long[] out, int at) {
        int header = (byte) in.readByte();
        if (header < 0) {
            for (int i = 0; i < -header; i++) {
                out[at + i] = readVarint();
            }
            return -header;
        }
        int step = (byte) in.readByte();
        return progression(out, at, header + Runs.MIN_REPEAT, readVarint(), step);
    }

    private int readRun(long[] out, int at) {
        int header = in.readByte();
        if (header >>> 6 == Runs.SHORT_REPEAT) {
            long value = readBigEndian((header >>> 3) + 1);
            // Filling for the longest such run spares a loop whose length the processor cannot predict.
            Arrays.fill(out, at, at + 10, signed ? ByteSource.unzigzag(value) : value);
            return (header & 7) + Runs.MIN_REPEAT;
        }
        int code = header >>> 1 & 31;
        int length = ((header & 1) << 8 | in.readByte()) + 1;
        switch (header >>> 6) {
            case Runs.DIRECT -> readDirect(out, at, length, Runs.width(code));
            case Runs.PATCHED -> readPatched(out, at, length, Runs.width(code));
            default -> readDeltas(out, at, length, code == 0 ? 0 : Runs.width(code));
        }
        return length;
    }

    private void readDirect(long[] out, int at, int length, int width) {
        if (signed && width % 8 == 0) {
            int from = in.take((long) length * width / 8);
            byte[] data = in.data();
            for (int i = at; i < at + length; i++, from += width >>> 3) {
                out[i] = ByteSource.unzigzag(Long.reverseBytes(Bytes.word(data, from)) >>> (64 - width));
            }
            return;
        }
        unpack(out, at, length, width);
        if (signed) {
            for (int i = at; i < at + length; i++) {
                out[i] = ByteSource.unzigzag(out[i]);
            }
        }
    }

    private void readDeltas(long[] out, int at, int length, int width) {
        long value = readVarint();
        long step = in.readSignedVarint();
        if (width == 0) {
            progression(out, at, length, value, step);
            return;
        }
        Corruption.unless(length >= 2, "a run of differences has one value");
        out[at] = value;
        value += step;
        out[at + 1] = value;
        unpack(out, at + 2, length - 2, width);
        long direction = step < 0 ? -1 : 1;
        for (int i = at + 2; i < at + length; i++) {
            value += out[i] * direction;
            out[i] = value;
        }
    }

    /** Values above a base, of which a few have high bits that are kept apart. */
    private void readPatched(long[] out, int at, int length, int width) {
        int third = in.readByte();
        int fourth = in.readByte();
        int baseBytes = (third >>> 5) + 1;
        int patchWidth = Runs.width(third & 31);
        int entryWidth = patchWidth + (fourth >>> 5) + 1;
        Corruption.unless(entryWidth <= 64, "a patch is wider than 64 bits");
        long signBit = 1L << (8 * baseBytes - 1);
        long magnitude = readBigEndian(baseBytes);
        long base = (magnitude & signBit) == 0 ? magnitude : -(magnitude & ~signBit);
        unpack(out, at, length, width);
        int count = fourth & 31;
        long[] patches = new long[count + 8];
        unpack(patches, 0, count, Runs.width(Runs.code(entryWidth)));
        for (int i = 0, row = at; i < count; i++) {
            row += (int) (patches[i] >>> patchWidth);
            out[row] |= (patches[i] & (1L << patchWidth) - 1) << width;
        }
        for (int i = at; i < at + length; i++) {
            out[i] += base;
        }
    }

    private int progression(long[] out, int at, int length, long first, long step) {
        flat = step == 0;
        if (flat) {
            Arrays.fill(out, at, at + length, first);
        } else {
            for (int i = 0; i < length; i++) {
                out[at + i] = first + i * step;
            }
        }
        return length;
    }

    /** Reads values whose highest bit comes first. It may write up to seven more than it was asked for. */
    private void unpack(long[] out, int at, int count, int width) {
        int from = in.take((count * width + 7) >>> 3);
        byte[] data = in.data();
        int drop = 64 - width;
        if (width <= 8) {
            for (int i = at; i < at + count; i += 8, from += width) {
                long word = Long.reverseBytes(Bytes.word(data, from));
                for (int k = 0; k < 8; k++) {
                    out[i + k] = word >>> drop;
                    word <<= width;
                }
            }
        } else if (width % 8 == 0) {
            for (int i = at; i < at + count; i++, from += width >>> 3) {
                out[i] = Long.reverseBytes(Bytes.word(data, from)) >>> drop;
            }
        } else {
            for (int i = 0, bit = 0; i < count; i++, bit += width) {
                out[at + i] = Long.reverseBytes(Bytes.word(data, from + (bit >>> 3))) << (bit & 7) >>> drop;
            }
        }
    }

    private long readVarint() {
        return signed ? in.readSignedVarint() : in.readVarint();
    }

    private long readBigEndian(int bytes) {
        return Long.reverseBytes(in.readFixed(bytes)) >>> (64 - 8 * bytes);
    }
}
