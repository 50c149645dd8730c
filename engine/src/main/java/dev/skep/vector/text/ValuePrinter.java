package dev.skep.vector.text;

import dev.skep.type.CharType;
import dev.skep.type.DecimalType;
import dev.skep.type.Primitive;
import dev.skep.type.Type;
import dev.skep.vector.Boxing;
import dev.skep.vector.BytesBuilder;
import dev.skep.vector.BytesVector;
import dev.skep.vector.DoubleVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongVector;
import java.time.ZoneId;

/**
 * Writes values of one type that is not nested, as Hive writes them in files and results: decimals with their whole
 * scale, CHAR with its padding, truth values in lower case, BINARY as its bytes. Threads may share it.
 */
public final class ValuePrinter {
    private final Type type;
    private final ZoneId zone;

    public ValuePrinter(Type type, ZoneId zone) {
        if (type.isNested()) {
            throw new IllegalArgumentException(type + " is nested");
        }
        this.type = type;
        this.zone = zone;
    }

    /** Appends a row that is not NULL to the value that {@code out} is writing. */
    public void print(FlatVector values, int row, BytesBuilder out) {
        if (values instanceof LongVector longs) {
            printInteger(longs, row, out);
        } else if (values instanceof DoubleVector doubles) {
            if (type == Primitive.FLOAT) {
                DoubleText.printFloat((float) doubles.get(row), out);
            } else {
                DoubleText.print(doubles.get(row), out);
            }
        } else if (values instanceof BytesVector bytes) {
            if (type instanceof CharType(int length)) {
                CharText.printPadded(bytes.data(), bytes.start(row), bytes.end(row), length, out);
            } else {
                out.write(bytes.data(), bytes.start(row), bytes.end(row));
            }
        }
    }

    /** Every row of a vector; NULL stays NULL. */
    public BytesVector printAll(FlatVector values) {
        BytesBuilder out = new BytesBuilder(values.size(), 12 * values.size() + DecimalText.ROOM);
        for (int row = 0; row < values.size(); row++) {
            if (values.isNull(row)) {
                out.addNull();
            } else {
                print(values, row, out);
                out.finish();
            }
        }
        return out.build();
    }

    private void printInteger(LongVector longs, int row, BytesBuilder out) {
        if (type instanceof DecimalType decimal) {
            DecimalText.print(longs, row, decimal.scale(), out);
            return;
        }
        switch ((Primitive) type) {
            case BOOLEAN -> BooleanText.print(longs.get(row) != 0, out);
            case DATE -> DateText.print(longs.get(row), out);
            case TIMESTAMP -> TimestampText.print(Boxing.seconds(longs, row), Boxing.nanos(longs, row), out);
            case TIMESTAMP_LOCAL ->
                TimestampText.printZoned(Boxing.seconds(longs, row), Boxing.nanos(longs, row), zone, out);
            case INTERVAL_YEAR_MONTH -> IntervalText.printYearMonth(longs.get(row), out);
            case INTERVAL_DAY_TIME ->
                IntervalText.printDayTime(Boxing.seconds(longs, row), Boxing.nanos(longs, row), out);
            default -> IntegerText.print(longs.get(row), out);
        }
    }
}
