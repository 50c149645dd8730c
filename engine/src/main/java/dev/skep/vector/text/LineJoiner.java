package dev.skep.vector.text;

import dev.skep.type.DecimalType;
import dev.skep.type.Primitive;
import dev.skep.type.Type;
import dev.skep.vector.Bytes;
import dev.skep.vector.BytesVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongVector;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Joins the columns of a batch into lines, for one thread. Numbers and dates are printed straight into them. */
public final class LineJoiner {
    /** More than any long, with its sign and point, or any date takes. */
    private static final int MAX_NUMBER_LENGTH = 24;

    private static final int REMEMBERED_DATES = 4096;

    private enum Kind {
        TEXT,
        NUMBER,
        DATE
    }

    /** One column of the batch that is being written. */
    private static final class Source {
        Kind kind = Kind.TEXT;
        int scale;
        long maxBytes;
        boolean @Nullable [] nulls;
        long[] values = {};
        byte[] data = {};
        int[] starts = {};
        int[] ends = {};
    }

    private final Source[] sources;
    private final byte[] delimiter;
    private final byte[] nullMarker;
    private long[] dates = {};

    public LineJoiner(int width, byte[] delimiter, byte[] nullMarker) {
        this.delimiter = delimiter;
        this.nullMarker = nullMarker;
        sources = new Source[width];
        Arrays.setAll(sources, _ -> new Source());
    }

    /** Takes a column if it is one that needs no printing beforehand, and says whether it did. */
    public boolean offer(int column, Type type, FlatVector values) {
        int scale = type instanceof DecimalType decimal ? decimal.scale() : 0;
        if (!(values instanceof LongVector longs)
                || longs.isWide()
                || scale > DecimalType.MAX_LONG_PRECISION
                || !(type.isNumeric() || type == Primitive.DATE)) {
            return false;
        }
        Source source = sources[column];
        source.kind = type == Primitive.DATE ? Kind.DATE : Kind.NUMBER;
        source.scale = scale;
        source.nulls = longs.nulls();
        source.values = longs.values();
        source.maxBytes = (long) longs.size() * MAX_NUMBER_LENGTH;
        if (source.kind == Kind.DATE && dates.length == 0) {
            dates = new long[2 * REMEMBERED_DATES];
        }
        return true;
    }

    /** Takes a column that has been printed. */
    public void set(int column, BytesVector text) {
        Source source = sources[column];
        source.kind = Kind.TEXT;
        source.nulls = text.nulls();
        source.data = text.data();
        source.starts = text.starts();
        source.ends = text.ends();
        long total = 0;
        for (int row = 0; row < text.size(); row++) {
            total += text.isNull(row) ? 0 : text.length(row);
        }
        source.maxBytes = total;
    }

    /** The bytes that must be free for all the rows of the columns that were taken. */
    public long room(int rows) {
        long room = DecimalText.ROOM;
        for (Source source : sources) {
            room += source.maxBytes + (long) rows * (delimiter.length + nullMarker.length);
        }
        return room;
    }

    /** Writes a row and a line feed, and returns the position after them. */
    public int writeRow(int row, byte[] lines, int from) {
        int at = from;
        for (Source source : sources) {
            if (source.nulls != null && source.nulls[row]) {
                at = copy(nullMarker, 0, nullMarker.length, lines, at);
            } else if (source.kind == Kind.TEXT) {
                at = copy(source.data, source.starts[row], source.ends[row], lines, at);
            } else if (source.kind == Kind.NUMBER) {
                at = DecimalText.print(source.values[row], source.scale, lines, at);
            } else {
                at = printDate(source.values[row], lines, at);
            }
            if (delimiter.length == 1) {
                lines[at++] = delimiter[0];
            } else {
                at = copy(delimiter, 0, delimiter.length, lines, at);
            }
        }
        at -= delimiter.length;
        lines[at] = '\n';
        return at + 1;
    }

    /** Dates repeat, so each slot of two words remembers the ten bytes of one, and above them its day. */
    private int printDate(long day, byte[] lines, int at) {
        int slot = 2 * ((int) day & (REMEMBERED_DATES - 1));
        long rest = dates[slot + 1];
        if (rest >> 16 == day && rest != 0) {
            Bytes.putWord(lines, at, dates[slot]);
            Bytes.putWord(lines, at + 8, rest);
            return at + 10;
        }
        int end = DateText.print(day, lines, at);
        if (end == at + 10) {
            dates[slot] = Bytes.word(lines, at);
            dates[slot + 1] = day << 16 | Bytes.partialWord(lines, at + 8, 2);
        }
        return end;
    }

    private static int copy(byte[] data, int from, int to, byte[] lines, int at) {
        Bytes.append(data, from, lines, at, to - from);
        return at + to - from;
    }
}
