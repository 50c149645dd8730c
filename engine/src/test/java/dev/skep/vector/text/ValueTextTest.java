package dev.skep.vector.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.type.DecimalType;
import dev.skep.type.Primitive;
import dev.skep.type.Type;
import dev.skep.vector.Boxing;
import dev.skep.vector.BytesVector;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ValueTextTest {
    private static @Nullable Object parse(Type type, String text) {
        byte[] bytes = text.getBytes(UTF_8);
        BytesVector texts = new BytesVector(1, null, bytes, new int[] {0}, new int[] {bytes.length});
        return Boxing.get(type, ValueParser.forField(type, ZoneOffset.UTC).parseAll(type, texts), 0);
    }

    private static String print(Type type, Object value) {
        return new ValuePrinter(type, ZoneOffset.UTC)
                .printAll(Boxing.vector(type, List.of(value)))
                .string(0);
    }

    private static String digits(Random random, int most) {
        String alphabet = random.nextInt(4) == 0 ? "09" : "0123456789";
        return random.ints(1 + random.nextInt(most), 0, alphabet.length())
                .mapToObj(i -> alphabet.substring(i, i + 1))
                .collect(Collectors.joining());
    }

    private static String number(Random random, int mostDigits, int mostExponent) {
        return (random.nextBoolean() ? "-" : "")
                + digits(random, mostDigits)
                + (random.nextBoolean() ? "." + digits(random, mostDigits) : "")
                + (random.nextInt(3) == 0 ? "e" + random.nextInt(-mostExponent, mostExponent) : "");
    }

    @Property(tries = 2000, seed = "1")
    void integersOfEveryLengthPrintAndParseAsTheJdkDoes(@ForAll long seed) {
        long value = new Random(seed).nextLong() >> (seed & 63);
        for (long each : List.of(value, seed)) {
            assertThat(print(Primitive.BIGINT, each)).isEqualTo(Long.toString(each));
            assertThat(parse(Primitive.BIGINT, Long.toString(each))).isEqualTo(each);
            assertThat(parse(Primitive.INT, Long.toString(each))).isEqualTo(each == (int) each ? each : null);
        }
    }

    @Property(tries = 3000, seed = "2")
    void decimalsRoundAndOverflowAsBigDecimalDoes(@ForAll long seed) {
        Random random = new Random(seed);
        int precision = 1 + random.nextInt(38);
        DecimalType type = new DecimalType(precision, random.nextInt(precision + 1));
        String text = number(random, 1 + random.nextInt(40), 20);
        BigDecimal rounded = new BigDecimal(text).setScale(type.scale(), RoundingMode.HALF_UP);
        boolean fits = rounded.precision() <= precision;
        assertThat(parse(type, text)).as(text).isEqualTo(fits ? rounded : null);
        if (fits) {
            assertThat(print(type, rounded)).isEqualTo(rounded.toPlainString());
        }
    }

    @Property(tries = 200, seed = "3")
    void floatingPointMatchesTheJdkToTheLastBit(@ForAll long seed) {
        Random random = new Random(seed);
        for (int i = 0; i < 100; i++) {
            String text = number(random, 1 + random.nextInt(12), 100);
            double value = Double.parseDouble(text);
            assertThat(parse(Primitive.DOUBLE, text)).as(text).isEqualTo(value);
            assertThat(parse(Primitive.FLOAT, text)).as(text).isEqualTo((double) Float.parseFloat(text));
            assertThat(print(Primitive.DOUBLE, value)).isEqualTo(Double.toString(value));
        }
    }

    @Test
    void daysAgreeWithTheJdkCalendar() {
        for (LocalDate day = LocalDate.of(-401, 1, 1);
                day.getYear() < 10_002;
                day = day.plusDays(day.getYear() % 100 == 0 ? 1 : 397)) {
            assertThat(print(Primitive.DATE, day)).isEqualTo(day.toString());
            assertThat(parse(Primitive.DATE, day.toString())).isEqualTo(day.getYear() < 10_000 ? day : null);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2021-02-29",
                "1900-02-29",
                "2020-04-31",
                "2020-00-10",
                "2020-13-01",
                "2020-01-00",
                "2020/01/02",
                "2020-0a-02",
                "2020,01-02"
            })
    void daysThatDoNotExistAreNull(String text) {
        assertThat(parse(Primitive.DATE, text)).isNull();
    }

    @ParameterizedTest
    @CsvSource({
        "TIMESTAMP, 0001-01-01 00:00:00.000000001",
        "TIMESTAMP, 1969-12-31 23:59:59.5",
        "TIMESTAMP, 9999-12-31 23:59:59",
        "INTERVAL_DAY_TIME, -0 00:00:00.500000000",
        "INTERVAL_DAY_TIME, 200000 01:02:03.000000000",
        "INTERVAL_YEAR_MONTH, -0-11",
        "TIMESTAMP_LOCAL, 2020-01-02 03:04:05.0 Z"
    })
    void timesPrintAsTheyWereParsed(Primitive type, String text) {
        assertThat(print(type, requireNonNull(parse(type, text)))).isEqualTo(text);
    }
}
