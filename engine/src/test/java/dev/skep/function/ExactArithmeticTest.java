package dev.skep.function;

import static dev.skep.function.Argument.constant;
import static dev.skep.type.Primitive.DOUBLE;
import static dev.skep.type.Primitive.INT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.function.aggregate.Aggregates;
import dev.skep.function.cast.Casts;
import dev.skep.type.DecimalType;
import dev.skep.type.Type;
import dev.skep.vector.Boxing;
import dev.skep.vector.FlatVector;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The shortcuts on longs and doubles give what BigDecimal gives. */
class ExactArithmeticTest {
    private static final int TRIES = 20_000;
    private static final Map<String, RoundingMode> ROUNDINGS =
            Map.of("round", RoundingMode.HALF_UP, "bround", RoundingMode.HALF_EVEN, "trunc", RoundingMode.DOWN);

    private final Random random = new Random(7);

    @Test
    void decimalOperatorsAreExactOrNull() {
        for (int i = 0; i < TRIES; i++) {
            Argument a = decimal();
            Argument b = decimal();
            BigDecimal x = (BigDecimal) a.value();
            BigDecimal y = (BigDecimal) b.value();
            check("+", x.add(y), a, b);
            check("-", x.subtract(y), a, b);
            check("*", x.multiply(y), a, b);
            check("/", y.signum() == 0 ? null : x.divide(y, 80, RoundingMode.DOWN), a, b);
            check("%", y.signum() == 0 ? null : x.remainder(y), a, b);
            check("pmod", y.signum() == 0 ? null : x.remainder(y).add(y).remainder(y), a, b);
        }
    }

    @Test
    void decimalsRoundAndConvertExactly() {
        for (int i = 0; i < TRIES; i++) {
            Argument a = decimal();
            BigDecimal x = (BigDecimal) a.value();
            int places = random.nextInt(-20, 30);
            ROUNDINGS.forEach((name, mode) -> check(name, x.setScale(places, mode), a, constant(INT, (long) places)));
            check("floor", x.setScale(0, RoundingMode.FLOOR), a);
            check("ceil", x.setScale(0, RoundingMode.CEILING), a);
            check("abs", x.abs(), a);
            Type target = decimal().type();
            assertThat(Casts.convert(x, a.type(), target, Invoker.CONTEXT))
                    .as("%s as %s", x, target)
                    .isEqualTo(fit(x, target));
            assertThat(Casts.convert(x, a.type(), DOUBLE, Invoker.CONTEXT)).isEqualTo(x.doubleValue());
        }
    }

    @Test
    void sumsOfDecimalsAreExactOrNull() {
        Type type = new DecimalType(38, 0);
        List<Argument> arguments = List.of(Argument.of(type));
        Signature sum = Aggregates.resolve("sum", arguments, Invoker.CONTEXT);
        for (int i = 0; i < 300; i++) {
            int bits = random.nextInt(1, 117);
            int groupCount = 1 << random.nextInt(9);
            int[] groups = random.ints(random.nextInt(1, 1500), 0, groupCount).toArray();
            BigDecimal[] exact = new BigDecimal[groupCount];
            List<Object> values = new ArrayList<>();
            for (int group : groups) {
                BigDecimal value =
                        new BigDecimal(new BigInteger(bits + 1, random).subtract(BigInteger.ONE.shiftLeft(bits)));
                values.add(random.nextInt(5) == 0 ? null : value);
                exact[group] = values.getLast() == null
                        ? exact[group]
                        : exact[group] == null ? value : exact[group].add(value);
            }
            Accumulator sums = Aggregates.create(sum, arguments, Invoker.CONTEXT);
            sums.grow(groupCount);
            sums.add(groups, new FlatVector[] {Boxing.vector(type, values)}, groups.length);
            FlatVector results = sums.result(0, groupCount);
            for (int group = 0; group < groupCount; group++) {
                assertThat(Boxing.get(type, results, group)).isEqualTo(fit(exact[group], type));
            }
        }
    }

    @Test
    void doublesRoundAsTheyPrint() {
        for (int i = 0; i < 2 * TRIES; i++) {
            int scale = random.nextInt(12);
            long digits = random.nextLong() >> random.nextInt(8, 64);
            double written = BigDecimal.valueOf(digits * 5, scale).doubleValue();
            double value = random.nextInt(3) > 0
                    ? written
                    : random.nextBoolean() ? Math.nextUp(written) : Math.nextDown(written);
            int places = scale + random.nextInt(-2, 2);
            ROUNDINGS.forEach((name, mode) -> assertThat(
                            Invoker.call(name, constant(DOUBLE, value), constant(INT, (long) places))
                                    .value())
                    .as("%s(%s, %s)", name, value, places)
                    .isEqualTo(BigDecimal.valueOf(value).setScale(places, mode).doubleValue()));
            Type target = new DecimalType(20, Math.max(places, 0));
            assertThat(Casts.convert(value, DOUBLE, target, Invoker.CONTEXT))
                    .isEqualTo(fit(BigDecimal.valueOf(value), target));
        }
    }

    private static void check(String name, BigDecimal exact, Argument... arguments) {
        Invoker.Result result = Invoker.call(name, arguments);
        assertThat(result.value()).as("%s of %s", name, arguments).isEqualTo(fit(exact, result.type()));
    }

    private static BigDecimal fit(BigDecimal value, Type type) {
        DecimalType decimal = (DecimalType) type;
        BigDecimal rounded = value == null ? null : value.setScale(decimal.scale(), RoundingMode.HALF_UP);
        return rounded == null || rounded.precision() > decimal.precision() ? null : rounded;
    }

    /** Often at the edge of a long, or of its type. */
    private Argument decimal() {
        int precision = random.nextInt(1, 39);
        int scale = random.nextInt(random.nextBoolean() ? precision + 1 : Math.min(precision + 1, 5));
        BigInteger limit = BigInteger.TEN.pow(precision);
        BigInteger magnitude = switch (random.nextInt(6)) {
            case 0 -> limit.subtract(BigInteger.ONE);
            case 1 -> BigInteger.ONE.shiftLeft(random.nextInt(60, 66)).subtract(BigInteger.valueOf(random.nextInt(2)));
            case 2 -> new BigInteger(random.nextInt(128), random);
            default -> new BigInteger(random.nextInt(64), random);
        };
        BigDecimal value = new BigDecimal(magnitude.mod(limit), scale);
        return constant(new DecimalType(precision, scale), random.nextBoolean() ? value : value.negate());
    }
}
