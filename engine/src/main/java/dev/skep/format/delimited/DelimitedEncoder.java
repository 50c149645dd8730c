package dev.skep.format.delimited;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.skep.format.Damage;
import dev.skep.format.FileEncoder;
import dev.skep.format.row.RecordEncoder;
import dev.skep.format.row.Separators;
import dev.skep.type.Field;
import dev.skep.type.Primitive;
import dev.skep.type.Type;
import dev.skep.vector.Batch;
import dev.skep.vector.BytesBuilder;
import dev.skep.vector.BytesVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongVector;
import dev.skep.vector.text.DateText;
import dev.skep.vector.text.LineJoiner;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes rows as delimited lines, and notices the values that will not read back as they were. */
final class DelimitedEncoder implements RecordEncoder {

    private static final long FIRST_READABLE_DAY = DateText.days(-9999, 1, 1);
    private static final long LAST_READABLE_DAY = DateText.days(9999, 12, 31);

    /** What one column has held. */
    private static final class Source {
        /** Of the latest batch, unless that had numbers or dates. */
        @Nullable
        BytesVector text;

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

    private final LineJoiner joiner;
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
        joiner = new LineJoiner(columns.size(), dialect.fieldDelimiter, dialect.nullMarker);
        numericMarker = dialect.nullMayBeNumber();
    }

    @Override
    public FileEncoder.Fidelity encode(Batch batch, BytesBuilder out) {
        int size = batch.size();
        changed = false;

        for (int i = 0; i < sources.length; i++) {
            prepare(i, batch.column(i).flat(), size);
        }
        byte[] lines = out.room(joiner.room(size));
        int start = out.position();
        for (int row = 0; row < size; row++) {
            int at = out.position();
            out.moveTo(joiner.writeRow(row, lines, at));
            out.finish();
            // A reader drops a byte-order mark from the start of a file.
            changed |= lines[at] == (byte) 0xEF && lines[at + 1] == (byte) 0xBB;
        }
        return judge(lines, start, out.position(), size);
    }

    /** Hands a column to the joiner. */
    private void prepare(int column, FlatVector values, int size) {
        Source source = sources[column];
        Type type = columns.get(column).type();
        if (!numericMarker && joiner.offer(column, type, values)) {
            source.text = null;
            changed |= type == Primitive.DATE && !readableDates((LongVector) values, size);
            return;
        }
        BytesVector text = printers[column].printAll(values);
        source.text = text;
        joiner.set(column, text);
        boolean dated = type == Primitive.TIMESTAMP || type == Primitive.TIMESTAMP_LOCAL || type == Primitive.DATE;
        for (int row = 0; row < size; row++) {
            if (!text.isNull(row)) {
                source.heldNullMarker |= dialect.isNull(text.data(), text.start(row), text.end(row));
                changed |= source.heldNullMarker || (dated && text.data()[text.start(row)] == '+');
            }
        }
    }

    private static boolean readableDates(LongVector days, int size) {
        long outside = 0;
        long[] values = days.values();
        for (int i = 0; i < size; i++) {
            outside |= (values[i] - FIRST_READABLE_DAY) | (LAST_READABLE_DAY - values[i]);
        }
        return outside >= 0;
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
        BytesVector text = source.text;
        for (int row = 0; text != null && row < rows; row++) {
            if (!text.isNull(row)) {
                String value = new String(text.data(), text.start(row), text.length(row), ISO_8859_1);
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
