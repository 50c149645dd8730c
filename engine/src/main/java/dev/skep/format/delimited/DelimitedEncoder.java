package dev.skep.format.delimited;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.skep.format.Damage;
import dev.skep.format.FileEncoder;
import dev.skep.format.row.RecordEncoder;
import dev.skep.format.row.Separators;
import dev.skep.type.DecimalType;
import dev.skep.type.Field;
import dev.skep.type.Primitive;
import dev.skep.type.StructType;
import dev.skep.type.Type;
import dev.skep.vector.Batch;
import dev.skep.vector.Bytes;
import dev.skep.vector.BytesBuilder;
import dev.skep.vector.BytesVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongVector;
import dev.skep.vector.text.DateText;
import dev.skep.vector.text.DecimalText;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes rows as delimited lines. Integers, decimals, dates and strings go straight into the line; other columns are
 * printed first, and then copied as strings are.
 */
final class DelimitedEncoder implements RecordEncoder {

    /** More than any long, with its sign and point, or any date takes. */
    private static final int MAX_NUMBER_LENGTH = 24;

    private static final int REMEMBERED_DATES = 4096;
    private static final long FIRST_READABLE_DAY = DateText.days(-9999, 1, 1);
    private static final long LAST_READABLE_DAY = DateText.days(9999, 12, 31);

    private enum Kind {
        TEXT,
        NUMBER,
        DATE
    }

    /** One column of the batch that is being written. */
    private static final class Source {
        Kind kind = Kind.TEXT;
        int scale;
        boolean @Nullable [] nulls;
        long[] values = {};
        byte[] data = {};
        int[] starts = {};
        int[] ends = {};
        boolean heldBreak;
        boolean heldDelimiter;
        boolean heldNullMarker;
    }

    private final List<Field> columns;
    private final Dialect dialect;
    private final FieldPrinter[] printers;
    private final Source[] sources;
    private final Separators separators = new Separators();
    /** Whether the spelling of NULL could be a number or a date. */
    private final boolean numericMarker;

    private final long[] dates;
    private boolean changed;

    DelimitedEncoder(List<Field> columns, Dialect dialect, ZoneId zone) {
        this.columns = columns;
        this.dialect = dialect;
        printers = new FieldPrinter[columns.size()];
        sources = new Source[columns.size()];
        for (int i = 0; i < printers.length; i++) {
            printers[i] = new FieldPrinter(columns.get(i).type(), dialect, zone);
            sources[i] = new Source();
        }
        dates = new long[new StructType(columns).types().contains(Primitive.DATE) ? 2 * REMEMBERED_DATES : 0];
        numericMarker = dialect.nullMayBeNumber();
    }

    @Override
    public FileEncoder.Fidelity encode(Batch batch, BytesBuilder out) {
        int size = batch.size();
        changed = false;
        long room = DecimalText.ROOM
                + (long) size * sources.length * (dialect.fieldDelimiter.length + dialect.nullMarker.length);
        for (int i = 0; i < sources.length; i++) {
            room += prepare(i, batch.column(i).flat(), size);
        }
        byte[] lines = out.room(room);
        int start = out.position();
        for (int row = 0; row < size; row++) {
            int at = out.position();
            out.moveTo(writeRow(row, lines, at));
            out.finish();
            // A reader drops a byte-order mark from the start of a file.
            changed |= lines[at] == (byte) 0xEF && lines[at + 1] == (byte) 0xBB;
        }
        return judge(lines, start, out.position(), size);
    }

    /** Points a source at a column, and returns the most bytes that its values take. */
    private long prepare(int column, FlatVector values, int size) {
        Source source = sources[column];
        Type type = columns.get(column).type();
        source.nulls = values.nulls();
        source.scale = type instanceof DecimalType decimal ? decimal.scale() : 0;
        if (values instanceof LongVector longs
                && !longs.isWide()
                && !numericMarker
                && source.scale <= DecimalType.MAX_LONG_PRECISION
                && (type.isNumeric() || type == Primitive.DATE)) {
            source.kind = type == Primitive.DATE ? Kind.DATE : Kind.NUMBER;
            source.values = longs.values();
            changed |= source.kind == Kind.DATE && !readableDates(longs, size);
            return (long) size * MAX_NUMBER_LENGTH;
        }
        BytesVector text = printers[column].printAll(values);

        source.kind = Kind.TEXT;
        source.data = text.data();
        source.starts = text.starts();
        source.ends = text.ends();
        boolean dated = type == Primitive.TIMESTAMP || type == Primitive.TIMESTAMP_LOCAL || type == Primitive.DATE;
        long total = 0;
        for (int row = 0; row < size; row++) {
            if (!text.isNull(row)) {
                total += text.length(row);
                source.heldNullMarker |= dialect.isNull(source.data, text.start(row), text.end(row));
                changed |= source.heldNullMarker || (dated && source.data[text.start(row)] == '+');
            }
        }
        return total;
    }

    private static boolean readableDates(LongVector days, int size) {
        long outside = 0;
        long[] values = days.values();
        for (int i = 0; i < size; i++) {
            outside |= (values[i] - FIRST_READABLE_DAY) | (LAST_READABLE_DAY - values[i]);
        }
        return outside >= 0;
    }

    private int writeRow(int row, byte[] lines, int from) {
        byte[] delimiter = dialect.fieldDelimiter;
        int at = from;
        for (Source source : sources) {
            if (source.nulls != null && source.nulls[row]) {
                at = copy(dialect.nullMarker, 0, dialect.nullMarker.length, lines, at);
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

    /** A value that holds a delimiter or a line break shows as one more separator than the rows should have. */
    private FileEncoder.Fidelity judge(byte[] lines, int from, int to, int rows) {
        byte[] delimiter = dialect.fieldDelimiter;
        long perDelimiter = 0;
        for (byte b : delimiter) {
            perDelimiter += b == delimiter[0] ? 1 : 0;
        }
        int found = separators.count(lines, from, to, delimiter[0]);
        boolean broken = separators.breaks() != rows;
        boolean shifted = found - rows != perDelimiter * rows * (sources.length - 1) && !dialect.escaped;
        for (int column = 0; (broken || shifted) && column < sources.length; column++) {
            findSeparators(column, rows);
        }
        if (broken) {
            return FileEncoder.Fidelity.NOTHING;
        }
        return changed || shifted || !dialect.timestampFormats.isEmpty()
                ? FileEncoder.Fidelity.ROWS
                : FileEncoder.Fidelity.VALUES;
    }

    private void findSeparators(int column, int rows) {
        Source source = sources[column];
        String delimiter = new String(dialect.fieldDelimiter, ISO_8859_1);
        boolean cuts = !dialect.escaped && !(dialect.lastColumnTakesRest && column == sources.length - 1);
        for (int row = 0; source.kind == Kind.TEXT && row < rows; row++) {
            if (source.nulls == null || !source.nulls[row]) {
                String value =
                        new String(source.data, source.starts[row], source.ends[row] - source.starts[row], ISO_8859_1);
                source.heldBreak |= value.contains("\n") || value.contains("\r");
                source.heldDelimiter |= cuts && value.contains(delimiter);
            }
        }
    }

    @Override
    public void report(Damage damage, boolean inLines) {
        for (int i = 0; i < sources.length; i++) {
            String name = columns.get(i).name();
            printers[i].report(name, damage);
            if (sources[i].heldNullMarker) {
                damage.becomesNull(name);
            }
            boolean breaks = inLines && sources[i].heldBreak;
            if (breaks || sources[i].heldDelimiter) {
                damage.shifts("values of column '" + name + "' hold "
                        + (breaks ? "a line break" : "the field delimiter") + ", so they read back as more "
                        + (breaks ? "rows" : "fields") + FieldPrinter.REMEDY);
            }
        }
    }
}
