package dev.skep.format.orc.read;

import dev.skep.format.columnar.Corruption;
import dev.skep.format.orc.meta.Runs;
import java.util.Arrays;

/** Decodes run-length encoded bytes, and the bits that are packed into them. */
final class ByteRuns {
    private final OrcStream in;
    private final byte[] run = new byte[130];
    private int used;
    private int length;
    private int bits;
    private int bitsLeft;

    ByteRuns(OrcStream in) {
        this.in = in;
    }

    byte nextByte() {
        if (used == length) {
            int header = (byte) in.readByte();
            if (header >= 0) {
                length = header + Runs.MIN_REPEAT;
                Arrays.fill(run, 0, length, (byte) in.readByte());
            } else {
                length = -header;
                int at = in.take(length);
                System.arraycopy(in.data(), at, run, 0, length);
            }
            used = 0;
        }
        return run[used++];
    }

    /** Marks the bits that are 0, and answers how many are 1. */
    int readClear(boolean[] clear, int count) {
        int set = 0;
        for (int i = 0; i < count; ) {
            if (bitsLeft == 0) {
                bits = nextByte() & 0xff;
                bitsLeft = 8;
            }
            if (bitsLeft == 8 && count - i >= 8) {
                for (int bit = 0; bit < 8; bit++) {
                    clear[i + bit] = (bits & 0x80 >> bit) == 0;
                }
                set += Integer.bitCount(bits);
                bitsLeft = 0;
                i += 8;
            } else {
                int bit = bits >> --bitsLeft & 1;
                clear[i++] = bit == 0;
                set += bit;
            }
        }
        return set;
    }

    void seekBytes(Positions positions) {
        in.seek(positions);
        used = length;
        for (long skip = positions.next(); skip > 0; skip--) {
            nextByte();
        }
    }

    void seekBits(Positions positions) {
        seekBytes(positions);
        long consumed = positions.next();
        Corruption.unless(0 <= consumed && consumed <= 8, "its row index is damaged");
        bitsLeft = consumed == 0 ? 0 : 8 - (int) consumed;
        bits = consumed == 0 ? 0 : nextByte() & 0xff;
    }
}
