package dev.skep.vector;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.type.ArrayType;
import dev.skep.type.Binary;
import dev.skep.type.DecimalType;
import dev.skep.type.Field;
import dev.skep.type.MapType;
import dev.skep.type.Primitive;
import dev.skep.type.StructType;
import dev.skep.type.Type;
import dev.skep.type.UnionType;
import dev.skep.type.ValueOrder;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Moves single values, as {@link ValueOrder} describes them, into and out of vectors. Not for hot paths. */
public final class Boxing {
    private static final long NANOS_PER_SECOND = 1_000_000_000;

    private Boxing() {}

    /** A boxed number in the Java class of its type's width; any other value as it is. */
    public static Object narrowed(Type type, Object boxed) {
        return switch (type) {
            case Primitive.TINYINT -> (Object) ((Long) boxed).byteValue();
            case Primitive.SMALLINT -> (Object) ((Long) boxed).shortValue();
            case Primitive.INT -> (Object) ((Long) boxed).intValue();
            case Primitive.FLOAT -> (Object) ((Double) boxed).floatValue();
            default -> boxed;
        };
    }

    public static FlatVector vector(Type type, List<? extends @Nullable Object> values) {
        VectorBuilder builder = VectorBuilder.of(type, values.size());
        for (Object value : values) {
            add(builder, type, value);
        }
        return builder.build();
    }

    public static Batch batch(List<Type> types, List<? extends List<? extends @Nullable Object>> rows) {
        Vector[] columns = new Vector[types.size()];
        for (int i = 0; i < columns.length; i++) {
            VectorBuilder builder = VectorBuilder.of(types.get(i), rows.size());
            for (List<? extends @Nullable Object> row : rows) {
                add(builder, types.get(i), row.get(i));
            }
            columns[i] = builder.build();
        }
        return Batch.of(rows.size(), columns);
    }

    public static @Nullable Object get(Type type, Vector vector, int row) {
        return switch (vector) {
            case ConstantVector constant -> get(type, constant.value(), 0);
            case DictionaryVector encoded -> get(type, encoded.dictionary(), encoded.ids()[row]);
            case FlatVector flat when flat.isNull(row) -> null;
            case LongVector longs -> integer(type, longs, row);
            case DoubleVector doubles -> doubles.get(row);
            case BytesVector bytes -> type == Primitive.BINARY ? new Binary(bytes.copy(row)) : bytes.string(row);
            case ListVector lists ->
                type instanceof MapType map ? map(map, lists, row) : array((ArrayType) type, lists, row);
            case StructVector structs -> {
                List<Field> fields = fields(type);
                List<@Nullable Object> values = new ArrayList<>(fields.size());
                for (int i = 0; i < fields.size(); i++) {
                    values.add(get(fields.get(i).type(), structs.field(i), row));
                }
                yield values;
            }
        };
    }

    public static void add(VectorBuilder builder, Type type, @Nullable Object value) {
        if (value == null) {
            builder.addNull();
            return;
        }
        switch (builder) {
            case LongBuilder longs -> addInteger(longs, type, value);
            case DoubleBuilder doubles -> doubles.add((Double) value);
            case BytesBuilder bytes ->
                bytes.add(value instanceof Binary binary ? binary.bytes() : ((String) value).getBytes(UTF_8));
            case ListBuilder lists -> {
                if (type instanceof MapType map) {
                    StructType entry = map.entry();
                    ((Map<?, ?>) value).forEach((k, v) -> add(lists.elements(), entry, Arrays.asList(k, v)));
                } else {
                    ((List<?>) value).forEach(element -> add(lists.elements(), ((ArrayType) type).element(), element));
                }
                lists.finish();
            }
            case StructBuilder structs -> {
                List<Field> fields = fields(type);
                for (int i = 0; i < fields.size(); i++) {
                    add(structs.field(i), fields.get(i).type(), ((List<?>) value).get(i));
                }
                structs.finish();
            }
        }
    }

    /** Adds a time or an interval that is given as seconds and the nanoseconds after them. */
    public static void addNanos(LongBuilder builder, long seconds, int nanos) {
        long scaled = seconds * NANOS_PER_SECOND;
        long low = scaled + nanos;
        long carry = Long.compareUnsigned(low, scaled) < 0 ? 1 : 0;
        builder.addWide(Math.multiplyHigh(seconds, NANOS_PER_SECOND) + carry, low);
    }

    /** The whole seconds of a time or an interval, rounded down. */
    public static long seconds(LongVector times, int row) {
        if (times.fitsLong(row)) {
            return Math.floorDiv(times.get(row), NANOS_PER_SECOND);
        }
        BigInteger[] parts = times.big(row).divideAndRemainder(BigInteger.valueOf(NANOS_PER_SECOND));
        return parts[0].longValue() - (parts[1].signum() < 0 ? 1 : 0);
    }

    /** The nanoseconds after {@link #seconds}. */
    public static int nanos(LongVector times, int row) {
        return (int) (times.get(row) - seconds(times, row) * NANOS_PER_SECOND);
    }

    private static Object integer(Type type, LongVector longs, int row) {
        if (type instanceof DecimalType decimal) {
            return longs.fitsLong(row)
                    ? BigDecimal.valueOf(longs.get(row), decimal.scale())
                    : new BigDecimal(longs.big(row), decimal.scale());
        }
        return switch ((Primitive) type) {
            case BOOLEAN -> longs.get(row) != 0;
            case DATE -> LocalDate.ofEpochDay(longs.get(row));
            case TIMESTAMP -> LocalDateTime.ofEpochSecond(seconds(longs, row), nanos(longs, row), ZoneOffset.UTC);
            case TIMESTAMP_LOCAL -> Instant.ofEpochSecond(seconds(longs, row), nanos(longs, row));
            case INTERVAL_DAY_TIME -> Duration.ofSeconds(seconds(longs, row), nanos(longs, row));
            default -> longs.get(row);
        };
    }

    private static void addInteger(LongBuilder longs, Type type, Object value) {
        switch (value) {
            case Boolean truth -> longs.add(truth ? 1 : 0);
            case BigDecimal decimal ->
                longs.add(decimal.setScale(((DecimalType) type).scale()).unscaledValue());
            case LocalDate date -> longs.add(date.toEpochDay());
            case LocalDateTime time -> addInteger(longs, type, time.toInstant(ZoneOffset.UTC));
            case Instant instant -> addNanos(longs, instant.getEpochSecond(), instant.getNano());
            case Duration interval -> addNanos(longs, interval.getSeconds(), interval.getNano());
            default -> longs.add((Long) value);
        }
    }

    private static List<@Nullable Object> array(ArrayType type, ListVector lists, int row) {
        List<@Nullable Object> elements = new ArrayList<>(lists.length(row));
        for (int i = lists.start(row); i < lists.end(row); i++) {
            elements.add(get(type.element(), lists.elements(), i));
        }
        return elements;
    }

    private static Map<@Nullable Object, @Nullable Object> map(MapType type, ListVector lists, int row) {
        StructVector entries = (StructVector) lists.elements();
        Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
        for (int i = lists.start(row); i < lists.end(row); i++) {
            map.put(get(type.key(), entries.field(0), i), get(type.value(), entries.field(1), i));
        }
        return map;
    }

    private static List<Field> fields(Type type) {
        return (type instanceof UnionType union ? union.struct() : (StructType) type).fields();
    }
}
