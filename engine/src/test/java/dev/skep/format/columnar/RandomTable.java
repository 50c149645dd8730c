package dev.skep.format.columnar;

import dev.skep.type.ArrayType;
import dev.skep.type.Binary;
import dev.skep.type.CharType;
import dev.skep.type.DecimalType;
import dev.skep.type.Field;
import dev.skep.type.MapType;
import dev.skep.type.Primitive;
import dev.skep.type.StructType;
import dev.skep.type.Type;
import dev.skep.type.UnionType;
import dev.skep.type.VarcharType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Columns of random types, with values that have the runs, slopes, outliers and NULLs that encodings care about. */
public record RandomTable(List<Field> columns, List<List<Object>> rows) {
    private static final List<Type> FLAT = List.of(
            Primitive.BOOLEAN,
            Primitive.TINYINT,
            Primitive.SMALLINT,
            Primitive.INT,
            Primitive.BIGINT,
            Primitive.BIGINT,
            Primitive.FLOAT,
            Primitive.DOUBLE,
            Primitive.STRING,
            Primitive.STRING,
            Primitive.BINARY,
            Primitive.DATE,
            Primitive.TIMESTAMP,
            new CharType(30),
            new VarcharType(30),
            new DecimalType(5, 2),
            new DecimalType(18, 4),
            new DecimalType(38, 6));

    /** A table with only those types, at any depth, that pass a test. */
    public static RandomTable of(long seed, Predicate<Type> allowed) {
        Random random = new Random(seed);
        List<Field> columns = new ArrayList<>();
        for (int i = 0; i < 6; i++) {
            columns.add(new Field("c" + i, type(random, i < 4 ? 0 : 2, allowed)));
        }
        List<Supplier<Object>> sources = columns.stream()
                .map(column -> values(random, column.type(), true))
                .toList();
        List<List<Object>> rows = new ArrayList<>();
        for (int left = random.nextInt(4) == 0 ? random.nextInt(20) : random.nextInt(4000); left > 0; left--) {
            rows.add(sources.stream().map(Supplier::get).toList());
        }
        return new RandomTable(columns, rows);
    }

    private static Type type(Random random, int depth, Predicate<Type> allowed) {
        Supplier<Type> inner = () -> type(random, depth - 1, allowed);
        Type type = switch (depth == 0 ? -1 : random.nextInt(5)) {
            case 0 -> new ArrayType(inner.get());
            case 1 -> new MapType(random.nextBoolean() ? Primitive.STRING : Primitive.INT, inner.get());
            case 2 -> new StructType(List.of(new Field("a", inner.get()), new Field("b", inner.get())));
            case 3 -> new UnionType(List.of(inner.get(), inner.get()));
            default -> FLAT.get(random.nextInt(FLAT.size()));
        };
        return allowed.test(type) ? type : type(random, depth, allowed);
    }

    private static Supplier<Object> values(Random random, Type type, boolean nullable) {
        double nulls = nullable ? new double[] {0, 0, 0, 0.001, 0.2, 0.2, 0.9, 1}[random.nextInt(8)] : 0;
        Supplier<Object> present = present(random, type);
        return () -> random.nextDouble() < nulls ? null : present.get();
    }

    private static Supplier<Object> present(Random random, Type type) {
        return switch (type) {
            case ArrayType(var element) -> {
                Supplier<Object> elements = values(random, element, true);
                yield () -> Stream.generate(elements).limit(random.nextInt(4)).toList();
            }
            case MapType(var key, var value) -> {
                Supplier<Object> keys = values(random, key, false);
                Supplier<Object> values = values(random, value, true);
                yield () -> {
                    Map<Object, Object> map = new LinkedHashMap<>();
                    IntStream.range(0, random.nextInt(4)).forEach(_ -> map.put(keys.get(), values.get()));
                    return map;
                };
            }
            case StructType struct -> {
                List<Supplier<Object>> fields = struct.types().stream()
                        .map(field -> values(random, field, true))
                        .toList();
                yield () -> fields.stream().map(Supplier::get).toList();
            }
            case UnionType(var alternatives) -> {
                Supplier<Object> first = values(random, alternatives.get(0), true);
                Supplier<Object> second = values(random, alternatives.get(1), true);
                yield () -> random.nextBoolean()
                        ? Arrays.asList(0L, first.get(), null)
                        : Arrays.asList(1L, null, second.get());
            }
            default -> {
                Numbers numbers = new Numbers(random);
                yield () -> value(type, numbers.next());
            }
        };
    }

    private static Object value(Type type, long n) {
        return switch (type) {
            case Primitive.BOOLEAN -> (n & 1) != 0;
            case Primitive.TINYINT -> (long) (byte) n;
            case Primitive.SMALLINT -> (long) (short) n;
            case Primitive.INT -> (long) (int) n;
            case Primitive.BIGINT -> n;
            case Primitive.FLOAT -> (double) (n / 8f);
            case Primitive.DOUBLE -> n % 997 == 1 ? Double.NaN : n / 3.0;
            case Primitive.BINARY -> new Binary(BigInteger.valueOf(n).toByteArray());
            case Primitive.DATE -> LocalDate.ofEpochDay(n % 100_000);
            case Primitive.TIMESTAMP ->
                LocalDateTime.ofEpochSecond(n % 11_000_000_000L, Math.floorMod(n, 7) * 125_001_000, ZoneOffset.UTC);
            case DecimalType(int precision, int scale) ->
                new BigDecimal(
                        BigInteger.valueOf(n).pow(precision > 18 ? 3 : 1).remainder(BigInteger.TEN.pow(precision)),
                        scale);
            default -> n == 0 ? "" : (n % 5 == 0 ? "é🐝" : "") + n;
        };
    }

    /** Numbers that keep to one pattern for a stretch. */
    private static final class Numbers {
        private final Random random;
        private final int bits;
        private final int stretch;
        private int pattern;
        private long last;

        Numbers(Random random) {
            this.random = random;
            bits = random.nextBoolean() ? 1 + random.nextInt(10) : 1 + random.nextInt(64);
            stretch = 1 << random.nextInt(14);
            pattern = random.nextInt(7);
        }

        long next() {
            pattern = random.nextInt(stretch) == 0 ? random.nextInt(7) : pattern;
            last = switch (pattern) {
                case 0 -> last;
                case 1 -> last + 3;
                case 2 -> last + random.nextInt(3);
                case 3 -> last - random.nextInt(1000);
                case 4 -> random.nextInt(100) == 0 ? random.nextLong() >>> 20 : random.nextInt(50) - 10;
                default -> random.nextLong() >> (64 - bits);
            };
            return last;
        }
    }

    public List<Type> types() {
        return columns.stream().map(Field::type).toList();
    }
}
