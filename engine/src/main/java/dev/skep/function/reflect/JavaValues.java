package dev.skep.function.reflect;

import static dev.skep.type.Primitive.BIGINT;
import static dev.skep.type.Primitive.BINARY;
import static dev.skep.type.Primitive.BOOLEAN;
import static dev.skep.type.Primitive.DATE;
import static dev.skep.type.Primitive.DOUBLE;
import static dev.skep.type.Primitive.FLOAT;
import static dev.skep.type.Primitive.INT;
import static dev.skep.type.Primitive.SMALLINT;
import static dev.skep.type.Primitive.STRING;
import static dev.skep.type.Primitive.TIMESTAMP;
import static dev.skep.type.Primitive.TINYINT;
import static dev.skep.type.Primitive.VOID;

import dev.skep.error.SkepException;
import dev.skep.function.cast.Display;
import dev.skep.type.Binary;
import dev.skep.type.Coercions;
import dev.skep.type.DecimalType;
import dev.skep.type.Type;
import dev.skep.vector.Boxing;
import dev.skep.vector.FlatVector;
import java.lang.invoke.MethodType;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** SQL values as the objects that Java methods take, and back. */
final class JavaValues {
    private static final Map<Type, Class<?>> CLASSES = Map.of(
            BOOLEAN,
            Boolean.class,
            TINYINT,
            Byte.class,
            SMALLINT,
            Short.class,
            INT,
            Integer.class,
            BIGINT,
            Long.class,
            FLOAT,
            Float.class,
            DOUBLE,
            Double.class,
            STRING,
            String.class,
            BINARY,
            byte[].class,
            VOID,
            Void.class);

    private JavaValues() {}

    static Class<?> wrapped(Class<?> type) {
        return MethodType.methodType(type).wrap().returnType();
    }

    static Class<?> classOf(Type type) {
        if (type instanceof DecimalType) {
            return BigDecimal.class;
        }
        if (type == DATE || type == TIMESTAMP) {
            return Time.class;
        }
        Class<?> known = CLASSES.get(type.isText() ? STRING : type);
        if (known == null) {
            throw SkepException.notSupported("passing a value of type " + type + " to a Java method");
        }
        return known;
    }

    static Type typeOf(Class<?> returned) {
        for (Map.Entry<Type, Class<?>> entry : CLASSES.entrySet()) {
            if (entry.getValue() == wrapped(returned)) {
                return entry.getKey();
            }
        }
        if (returned == BigDecimal.class) {
            return Coercions.asDecimal(STRING);
        }
        throw SkepException.mismatch("no SQL type stands for Java's " + returned.getName());
    }

    /** The arguments after the first two. */
    static @Nullable Object[] arguments(List<Type> types, FlatVector[] vectors, int row) {
        @Nullable Object[] values = new Object[types.size() - 2];
        for (int i = 0; i < values.length; i++) {
            values[i] = get(types.get(i + 2), vectors[i + 2], row);
        }
        return values;
    }

    static @Nullable Object get(Type type, FlatVector vector, int row) {
        return switch (Boxing.get(type, vector, row)) {
            case null -> null;

            case BigDecimal value ->
                value.setScale(Math.max(0, value.stripTrailingZeros().scale()), RoundingMode.UNNECESSARY);
            case Binary binary -> binary.bytes();
            case LocalDate date -> new Time(date.atStartOfDay(), date.toString());
            case LocalDateTime time ->
                new Time(
                        time,
                        Display.of(type, vector.slice(row, row + 1), ZoneOffset.UTC)
                                .string(0));
            case Object value -> Boxing.narrowed(type, value);
        };
    }

    /** What a method returned, boxed as values of its SQL type are. */
    static @Nullable Object boxed(@Nullable Object returned, Type type) {
        return switch (returned) {
            case BigDecimal decimal
            when type instanceof DecimalType(int precision, int scale) ->
                decimal.precision() - decimal.scale() > precision - scale
                        ? null
                        : decimal.setScale(scale, RoundingMode.HALF_UP);
            case Number number when type.isIntegral() -> number.longValue();
            case Float number -> number.doubleValue();
            case byte[] bytes -> new Binary(bytes);
            case null, default -> returned;
        };
    }
}
