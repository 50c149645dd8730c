package dev.skep.command.statistics;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.expr.Cast;
import dev.skep.expr.Folding;
import dev.skep.expr.Literal;
import dev.skep.function.FunctionContext;
import dev.skep.stats.ColumnStatistics;
import dev.skep.type.Field;
import dev.skep.type.Layout;
import dev.skep.type.Primitive;
import dev.skep.type.Type;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The figures that UPDATE STATISTICS FOR COLUMN gives. */
final class ManualFigures {
    private final Type type;
    private final Map<String, String> given = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final FunctionContext context;

    ManualFigures(Field column, Map<String, String> values, FunctionContext context) {
        this.type = column.type();
        this.context = context;
        given.putAll(values);
        List<String> keys = keys(type);
        for (String key : values.keySet()) {
            if (keys.stream().noneMatch(key::equalsIgnoreCase)) {
                throw SkepException.invalid("'" + key + "' is not a statistic of a " + type + " column. They are "
                        + String.join(", ", keys));
            }
        }
    }

    private static List<String> keys(Type type) {
        if (type == Primitive.BOOLEAN) {
            return List.of("numNulls", "numTrues", "numFalses");
        }
        if (type == Primitive.BINARY) {
            return List.of("numNulls", "avgColLen", "maxColLen");
        }
        return type.layout() == Layout.BYTES
                ? List.of("numNulls", "numDVs", "avgColLen", "maxColLen")
                : List.of("numNulls", "numDVs", "lowValue", "highValue");
    }

    ColumnStatistics applyTo(ColumnStatistics old) {
        String averageLength = given.get("avgColLen");
        return new ColumnStatistics(
                old.values(),
                count("numNulls", old.nulls()),
                bound("lowValue", old.min()),
                bound("highValue", old.max()),
                count("numDVs", old.distinct()),
                given.containsKey("numDVs") ? null : old.sketch(),
                averageLength == null
                        ? old.averageLength()
                        : (Double) parse("avgColLen", averageLength, Primitive.DOUBLE),
                count("maxColLen", old.maxLength()),
                count("numTrues", old.trues()),
                count("numFalses", old.falses()),
                old.distribution());
    }

    private long count(String key, long old) {
        String text = given.get(key);
        return text == null ? old : count(key, text);
    }

    static long count(String key, String text) {
        try {
            return Long.parseLong(text);
        } catch (NumberFormatException e) {
            throw new SkepException(ErrorCode.INVALID_VALUE, key + " takes a whole number, not '" + text + "'", e);
        }
    }

    /** Hive also takes a date as days, and a timestamp as seconds, since 1970. */
    private @Nullable Object bound(String key, @Nullable Object old) {
        String text = given.get(key);
        if (text == null) {
            return old;
        }
        if (type == Primitive.DATE && text.matches("-?\\d{1,7}")) {
            return LocalDate.ofEpochDay(count(key, text));
        }
        if (type == Primitive.TIMESTAMP && text.matches("-?\\d{1,12}")) {
            return LocalDateTime.ofEpochSecond(count(key, text), 0, ZoneOffset.UTC);
        }
        return parse(key, text, type.isIntegral() ? Primitive.BIGINT : type);
    }

    private Object parse(String key, String text, Type as) {
        Object value = Folding.value(Cast.to(as, new Literal(Primitive.STRING, text)), context);
        if (value == null) {
            throw new SkepException(ErrorCode.INVALID_VALUE, key + " takes a " + as + ", not '" + text + "'");
        }
        return value;
    }
}
