package dev.skep;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.plan.Limit;
import java.nio.CharBuffer;
import java.time.DayOfWeek;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** The build rewrites the classes of tests as it does the others, so these records and switches show what it makes. */
class PlainDispatchTest {
    private record Mixed(
            boolean flag,
            byte tiny,
            short small,
            char letter,
            int number,
            long large,
            float single,
            double real,
            @Nullable String text) {}

    private static final List<Mixed> DIFFERENT = List.of(
            new Mixed(false, (byte) 0, (short) 0, 'a', 0, 0, 0, 0, null),
            new Mixed(true, (byte) 0, (short) 0, 'a', 0, 0, 0, 0, null),
            new Mixed(false, (byte) 1, (short) 0, 'a', 0, 0, 0, 0, null),
            new Mixed(false, (byte) 0, (short) 1, 'a', 0, 0, 0, 0, null),
            new Mixed(false, (byte) 0, (short) 0, 'b', 0, 0, 0, 0, null),
            new Mixed(false, (byte) 0, (short) 0, 'a', 1, 0, 0, 0, null),
            new Mixed(false, (byte) 0, (short) 0, 'a', 0, 1L << 32, 0, 0, null),
            new Mixed(false, (byte) 0, (short) 0, 'a', 0, 0, -0f, 0, null),
            new Mixed(false, (byte) 0, (short) 0, 'a', 0, 0, 0, Double.NaN, null),
            new Mixed(false, (byte) 0, (short) 0, 'a', 0, 0, 0, 0, ""));

    @Test
    void recordsAreEqualIfAllTheirComponentsAre() {
        for (Mixed a : DIFFERENT) {
            Mixed copy = new Mixed(a.flag, a.tiny, a.small, a.letter, a.number, a.large, a.single, a.real, a.text);
            assertThat(DIFFERENT).filteredOn(copy::equals).singleElement().isSameAs(a);
            assertThat(copy).hasSameHashCodeAs(a).isNotEqualTo("text").isNotEqualTo(null);
        }
    }

    @Test
    void aSwitchTakesTheFirstCaseWhoseTypeAndGuardFit() {
        assertThat(Stream.of(
                                null,
                                "",
                                "a",
                                CharBuffer.allocate(1),
                                1,
                                new int[0],
                                2.0,
                                DayOfWeek.MONDAY,
                                DayOfWeek.FRIDAY)
                        .map(PlainDispatchTest::kind))
                .containsExactly(
                        "null", "empty", "characters", "characters", "integer", "array", "other", "Monday", "other");
    }

    private static String kind(@Nullable Object value) {
        return switch (value) {
            case null -> "null";
            case String text when text.isEmpty() -> "empty";
            case CharSequence _ -> "characters";
            case Integer _, Long _ -> "integer";
            case DayOfWeek.MONDAY -> "Monday";
            case int[] _ -> "array";
            default -> "other";
        };
    }

    @Test
    void theEngineHasBeenRewritten() {
        assertThat(Limit.class.getDeclaredMethods())
                .anyMatch(method -> method.isSynthetic() && method.getName().startsWith("equals$"));
    }
}
