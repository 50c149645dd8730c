package dev.skep.format.text;

import dev.skep.format.csv.CsvDialect;
import dev.skep.format.row.Separators;
import dev.skep.vector.BytesVector;

/** Lines that go on across the line breaks inside quoted fields. */
public final class QuotedFraming implements Framing {
    private final CsvDialect dialect;
    private final Separators separators = new Separators();
    private int[] starts = new int[0];
    private int[] ends = new int[0];
    /** For each record and the one after the last, the lines before it. */
    private int[] lines = new int[1];

    private int count;
    /** The stretch that {@link #wholeEnd} has just cut, which is usually the one to be split next. */
    private int cutFrom = -1;

    private int cutTo;
    private int firstEnd;
    private boolean endsInside;

    public QuotedFraming(CsvDialect dialect) {
        this.dialect = dialect;
    }

    @Override
    public byte[] terminator() {
        return new byte[] {'\n'};
    }

    @Override
    public int wholeEnd(byte[] data, int from, int to) {
        cutTo = scan(data, from, to, false);
        cutFrom = from;
        return cutTo;
    }

    @Override
    public BytesVector split(byte[] data, int from, int to) {
        if (from != cutFrom || to != cutTo) {
            scan(data, from, to, false);
        }
        cutFrom = -1;
        return new BytesVector(count, null, data, starts, ends);
    }

    @Override
    public int linesBefore(int record) {
        return lines[record];
    }

    /** Whether whole lines end inside quotes, given whether they begin so. */
    boolean endsInside(byte[] data, int from, int to, boolean beginsInside) {
        scan(data, from, to, beginsInside);
        return endsInside;
    }

    /** The position after the first record's end in whole lines that begin inside quotes, or -1. */
    int endOfOpenRecord(byte[] data, int from, int to) {
        scan(data, from, to, true);
        return firstEnd;
    }

    /** Returns the position after the last whole record. */
    private int scan(byte[] data, int from, int to, boolean beginsInside) {
        int found = separators.find(data, from, to, dialect.quote());
        int[] positions = separators.positions();
        cutFrom = -1;
        if (starts.length < separators.breaks()) {
            starts = new int[separators.breaks()];
            ends = new int[starts.length];
            lines = new int[starts.length + 1];
        }
        count = 0;
        lines[0] = 0;
        firstEnd = -1;
        boolean inside = beginsInside;
        int start = from;
        int line = 0;
        int closed = -2;
        for (int i = 1; i <= found; i++) {
            int at = positions[i];
            if (data[at] == dialect.quote()) {
                if (inside && !dialect.isEscaped(data, start, at)) {
                    inside = false;
                    closed = at;
                } else if (!inside) {
                    // A doubled quote closes and opens again.
                    inside = closed == at - 1 || dialect.startsField(data, start, at);
                }
            } else if (LineFraming.endsLine(data, at)) {
                line++;
                if (!inside) {
                    keep(data, start, LineFraming.textEnd(data, start, at), line);
                    start = at + 1;
                    firstEnd = firstEnd < 0 ? start : firstEnd;
                }
            }
        }
        endsInside = inside;
        return start;
    }

    private void keep(byte[] data, int from, int to, int linesSoFar) {
        if (!dialect.typed() || !dialect.isBlankRecord(data, from, to)) {
            starts[count] = from;
            ends[count++] = to;
        }
        lines[count] = linesSoFar;
    }
}
