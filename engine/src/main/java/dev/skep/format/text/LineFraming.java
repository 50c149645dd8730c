package dev.skep.format.text;

import dev.skep.format.row.Separators;
import dev.skep.vector.BytesVector;

/** Records that end in a line feed, a carriage return or both. */
public final class LineFraming implements Framing {
    private final Separators separators = new Separators();
    private int[] starts = new int[0];
    private int[] ends = new int[0];

    @Override
    public byte[] terminator() {
        return new byte[] {'\n'};
    }

    /** Whether the byte at a position is the last of a line. */
    public static boolean endsLine(byte[] data, int at) {
        return data[at] == '\n' || (data[at] == '\r' && data[at + 1] != '\n');
    }

    /** Where the text of a line ends, given the position of its last byte. */
    public static int textEnd(byte[] data, int start, int last) {
        return last > start && data[last] == '\n' && data[last - 1] == '\r' ? last - 1 : last;
    }

    @Override
    public int wholeEnd(byte[] data, int from, int to) {
        int end = to;
        while (end > from && !endsLine(data, end - 1)) {
            end--;
        }
        return end;
    }

    @Override
    public BytesVector split(byte[] data, int from, int to) {
        int found = separators.find(data, from, to, (byte) '\n');
        int[] positions = separators.positions();
        if (starts.length < found) {
            starts = new int[found];
            ends = new int[found];
        }
        int count = 0;
        int start = from;
        for (int i = 1; i <= found; i++) {
            int at = positions[i];
            if (at == to - 1 || endsLine(data, at)) {
                starts[count] = start;
                ends[count++] = textEnd(data, start, at);
                start = at + 1;
            }
        }
        return new BytesVector(count, null, data, starts, ends);
    }
}
