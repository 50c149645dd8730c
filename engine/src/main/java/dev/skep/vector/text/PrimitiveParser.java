package dev.skep.vector.text;

import dev.skep.type.DecimalType;
import dev.skep.type.Primitive;
import dev.skep.type.Type;
import dev.skep.vector.BytesBuilder;
import dev.skep.vector.DoubleBuilder;
import dev.skep.vector.LongBuilder;
import dev.skep.vector.VectorBuilder;
import java.time.ZoneId;

/** Chooses the reader for a type. A switch spares each first use the linking of a lambda. */
final class PrimitiveParser implements ValueParser {
    private static final int SHORTEST_DATE_FIELD = 8;

    private final Type type;
    private final Primitive kind;
    private final ZoneId zone;
    private final boolean cast;

    PrimitiveParser(Type type, ZoneId zone, boolean cast) {
        if (type.isNested()) {
            throw new IllegalArgumentException(type + " is nested");
        }
        this.type = type;
        this.kind = type instanceof Primitive primitive ? primitive : Primitive.STRING;
        this.zone = zone;
        this.cast = cast;
    }

    @Override
    public boolean parse(byte[] data, int from, int to, VectorBuilder out) {
        if (type instanceof DecimalType decimal) {
            return DecimalText.parse(data, from, to, decimal, (LongBuilder) out);
        }
        return switch (kind) {
            case VOID -> false;
            case BOOLEAN -> parseBoolean(data, from, to, (LongBuilder) out);
            case TINYINT, SMALLINT, INT, BIGINT -> {
                int first = cast ? Digits.trimStart(data, from, to) : from;
                int end = cast ? Digits.trimEnd(data, first, to) : to;
                yield IntegerText.parse(data, first, end, IntegerText.max(kind), (LongBuilder) out);
            }
            case FLOAT, DOUBLE -> DoubleText.parse(data, from, to, kind == Primitive.FLOAT, (DoubleBuilder) out);
            case STRING, BINARY -> {
                ((BytesBuilder) out).add(data, from, CharText.end(type, data, from, to));
                yield true;
            }
            case DATE -> parseDate(data, from, to, (LongBuilder) out);
            case TIMESTAMP ->
                cast
                        ? TimestampText.cast(data, from, to, (LongBuilder) out)
                        : TimestampText.parse(data, from, to, (LongBuilder) out);
            case TIMESTAMP_LOCAL -> TimestampText.parseZoned(data, from, to, zone, (LongBuilder) out);
            case INTERVAL_YEAR_MONTH -> IntervalText.parseYearMonth(data, from, to, (LongBuilder) out);
            case INTERVAL_DAY_TIME -> IntervalText.parseDayTime(data, from, to, (LongBuilder) out);
        };
    }

    private boolean parseBoolean(byte[] data, int from, int to, LongBuilder out) {
        if (!cast) {
            return BooleanText.parse(data, from, to, false, out);
        }
        out.add(BooleanText.cast(data, from, to) ? 1 : 0);
        return true;
    }

    private boolean parseDate(byte[] data, int from, int to, LongBuilder out) {
        long days = to - from == 10 ? DateText.parseIso(data, from) : DateText.INVALID;
        if (days == DateText.INVALID && (cast || to - from >= SHORTEST_DATE_FIELD)) {
            days = DateText.parse(data, from, to);
        }
        if (days != DateText.INVALID) {
            out.add(days);
        }
        return days != DateText.INVALID;
    }
}
