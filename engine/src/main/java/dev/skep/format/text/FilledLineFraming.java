package dev.skep.format.text;

import dev.skep.vector.BytesVector;
import dev.skep.vector.text.Digits;

/** Lines, of which the blank ones are no records. */
final class FilledLineFraming implements Framing {
    private final LineFraming all = new LineFraming();
    private int[] starts = new int[0];
    private int[] ends = new int[0];
    /** For each record and the one after the last, the lines before it. */
    private int[] lines = new int[1];

    @Override
    public byte[] terminator() {
        return all.terminator();
    }

    @Override
    public int wholeEnd(byte[] data, int from, int to) {
        return all.wholeEnd(data, from, to);
    }

    @Override
    public BytesVector split(byte[] data, int from, int to) {
        BytesVector found = all.split(data, from, to);
        if (starts.length < found.size()) {
            starts = new int[found.size()];
            ends = new int[found.size()];
            lines = new int[found.size() + 1];
        }
        int count = 0;
        for (int line = 0; line < found.size(); line++) {
            if (Digits.trimStart(data, found.start(line), found.end(line)) < found.end(line)) {
                lines[count] = line;
                starts[count] = found.start(line);
                ends[count++] = found.end(line);
            }
        }
        lines[count] = found.size();
        return new BytesVector(count, null, data, starts, ends);
    }

    @Override
    public int linesBefore(int record) {
        return lines[record];
    }
}
