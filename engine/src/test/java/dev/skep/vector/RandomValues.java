package dev.skep.vector;

import dev.skep.type.ArrayType;
import dev.skep.type.DecimalType;
import dev.skep.type.Field;
import dev.skep.type.Primitive;
import dev.skep.type.StructType;
import dev.skep.type.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Seeded values that are rich in NULLs, repeats and the edges of each type. */
public final class RandomValues {
    public static final List<Type> TYPES = List.of(
            Primitive.INT,
            Primitive.BIGINT,
            Primitive.DOUBLE,
            Primitive.STRING,
            Primitive.TIMESTAMP,
            new DecimalType(38, 2),
            new ArrayType(Primitive.STRING),
            new StructType(List.of(new Field("a", Primitive.BIGINT), new Field("b", Primitive.STRING))));

    private RandomValues() {}

    public static List<Type> types(Random random) {
        return Stream.generate(() -> TYPES.get(random.nextInt(TYPES.size())))
                .limit(1 + random.nextInt(3))
                .toList();
    }

    public static List<List<@Nullable Object>> rows(Random random, List<Type> types, int count) {
        int spread = 1 << random.nextInt(20);
        return Stream.generate(() ->
                        types.stream().map(type -> value(random, type, spread)).toList())
                .limit(count)
                .toList();
    }

    private static @Nullable Object value(Random random, Type type, int spread) {
        if (random.nextInt(8) == 0) {
            return null;
        }
        long small = random.nextInt(spread) - spread / 2L;
        if (type instanceof ArrayType(var element)) {
            return Stream.generate(() -> value(random, element, 3))
                    .limit(random.nextInt(3))
                    .toList();
        }
        if (type instanceof StructType struct) {
            return struct.types().stream().map(field -> value(random, field, 3)).toList();
        }
        if (type instanceof DecimalType) {
            return new BigDecimal(BigInteger.valueOf(small).shiftLeft(pick(random, 0, 0, 63, 64, 100)), 2);
        }
        return switch ((Primitive) type) {
            case BIGINT -> small + pick(random, 0L, 0L, Long.MIN_VALUE, Long.MAX_VALUE, 1L << 40);
            case DOUBLE -> pick(random, small / 4.0, small / 4.0, Double.NaN, Double.NEGATIVE_INFINITY);
            case STRING ->
                pick(random, "", "\0", "\1é", "1234567", "a long common prefix ")
                        + pick(random, "", Long.toString(small));
            case TIMESTAMP ->
                LocalDateTime.of(pick(random, 1, 1970, 9999), 6, 1, 0, 0).plusNanos(small);
            default -> small;
        };
    }

    @SafeVarargs
    private static <T> T pick(Random random, T... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
