package dev.skep.format.orc.read;

import dev.skep.format.columnar.Corruption;
import dev.skep.type.CharType;
import dev.skep.type.Type;
import dev.skep.vector.BytesVector;
import dev.skep.vector.text.CharText;

/** Strings as slices of the decompressed stream itself. */
final class StringValues implements Decoder.Values {
    private final OrcStream bytes;
    private final IntegerRuns lengths;
    private final Type type;
    private int[] starts = new int[0];
    private int[] ends = new int[0];

    StringValues(OrcStream bytes, IntegerRuns lengths, Type type) {
        this.bytes = bytes;
        this.lengths = lengths;
        this.type = type;
    }

    @Override
    public BytesVector read(int count) {
        if (starts.length < count) {
            starts = new int[count];
            ends = new int[count];
        }
        long[] sizes = lengths.read(count);
        int at = bytes.take(total(sizes, count));
        for (int i = 0; i < count; i++) {
            starts[i] = at;
            at += (int) sizes[i];
            ends[i] = at;
        }
        if (type instanceof CharType) {
            for (int i = 0; i < count; i++) {
                ends[i] = CharText.end(type, bytes.data(), starts[i], ends[i]);
            }
        }
        return new BytesVector(count, null, bytes.data(), starts, ends);
    }

    /** The sum of lengths, each of which must fit an int. */
    static long total(long[] lengths, int count) {
        long total = 0;
        long bits = 0;
        for (int i = 0; i < count; i++) {
            total += lengths[i];
            bits |= lengths[i];
        }
        Corruption.unless(bits >>> 31 == 0, "a length is out of range");
        return total;
    }

    @Override
    public void seek(Positions positions, int entry) {
        bytes.seek(positions);
        lengths.seek(positions);
    }
}
