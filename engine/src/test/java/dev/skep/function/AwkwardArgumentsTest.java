package dev.skep.function;

import static dev.skep.function.Argument.constant;
import static dev.skep.type.Primitive.BIGINT;
import static dev.skep.type.Primitive.BINARY;
import static dev.skep.type.Primitive.BOOLEAN;
import static dev.skep.type.Primitive.DATE;
import static dev.skep.type.Primitive.DOUBLE;
import static dev.skep.type.Primitive.FLOAT;
import static dev.skep.type.Primitive.INT;
import static dev.skep.type.Primitive.INTERVAL_DAY_TIME;
import static dev.skep.type.Primitive.INTERVAL_YEAR_MONTH;
import static dev.skep.type.Primitive.STRING;
import static dev.skep.type.Primitive.TIMESTAMP;
import static dev.skep.type.Primitive.TIMESTAMP_LOCAL;
import static dev.skep.type.Primitive.VOID;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.error.SkepException;
import dev.skep.function.cast.Casts;
import dev.skep.type.ArrayType;
import dev.skep.type.Binary;
import dev.skep.type.CharType;
import dev.skep.type.DecimalType;
import dev.skep.type.MapType;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** Whatever it is given, a function answers or refuses with a message; it never fails by accident. */
class AwkwardArgumentsTest {
    private static final List<Argument> VALUES = List.of(
            constant(VOID, null),
            constant(BOOLEAN, true),
            constant(INT, 0L),
            constant(INT, 2L),
            constant(INT, -1L),
            constant(INT, (long) Integer.MIN_VALUE),
            constant(INT, null),
            constant(BIGINT, Long.MAX_VALUE),
            constant(BIGINT, Long.MIN_VALUE),
            constant(FLOAT, -1.5),
            constant(DOUBLE, Double.NaN),
            constant(DOUBLE, 1e300),
            constant(new DecimalType(38, 0), new BigDecimal("-" + "9".repeat(38))),
            constant(new DecimalType(38, 38), new BigDecimal("0." + "9".repeat(38))),
            constant(STRING, ""),
            constant(STRING, "é\\%($"),
            constant(STRING, "2024-02-29 01:02:03"),
            constant(STRING, null),
            constant(new CharType(3), "1"),
            constant(BINARY, new Binary(new byte[] {-128, -1, 0, -61})),
            constant(DATE, LocalDate.of(1, 1, 1)),
            constant(TIMESTAMP, LocalDateTime.of(9999, 12, 31, 23, 59, 59, 999_999_999)),
            constant(TIMESTAMP_LOCAL, Instant.ofEpochSecond(-1, 1)),
            constant(INTERVAL_YEAR_MONTH, (long) Integer.MAX_VALUE),
            constant(INTERVAL_DAY_TIME, Duration.ofDays(-400_000)),
            constant(new ArrayType(STRING), Arrays.asList("a", null)),
            constant(new ArrayType(INT), List.of()),
            constant(new MapType(STRING, INT), Map.of()));

    private final Map<String, String> accidents = new TreeMap<>();

    @Test
    void scalarFunctionsFailOnlyOnPurpose() {
        Random random = new Random(1);
        for (Description function : Functions.descriptions()) {
            if (function.kind() != FunctionKind.SCALAR) {
                continue;
            }
            call(function.name());
            for (Argument first : VALUES) {
                call(function.name(), first);
                for (Argument second : VALUES) {
                    call(function.name(), first, second);
                    call(function.name(), first, second, VALUES.get(random.nextInt(VALUES.size())));
                }
            }
        }
        assertThat(accidents.values()).isEmpty();
    }

    @Test
    void castsFailOnlyOnPurpose() {
        for (Argument from : VALUES) {
            for (Argument to : VALUES) {
                attempt(
                        "cast to " + to.type(),
                        List.of(from),
                        () -> Casts.convert(from.value(), from.type(), to.type(), Invoker.CONTEXT));
            }
        }
        assertThat(accidents.values()).isEmpty();
    }

    private void call(String name, Argument... arguments) {
        attempt(name, List.of(arguments), () -> Invoker.call(name, arguments));
    }

    private void attempt(String what, List<Argument> arguments, Runnable work) {
        try {
            work.run();
        } catch (SkepException refusal) {
            assertThat(refusal.getMessage()).isNotBlank();
        } catch (RuntimeException accident) {
            List<String> shown = arguments.stream()
                    .map(argument -> argument.type() + " " + argument.value())
                    .toList();
            accidents.putIfAbsent(what, what + shown + ": " + accident + "\n");
        }
    }
}
