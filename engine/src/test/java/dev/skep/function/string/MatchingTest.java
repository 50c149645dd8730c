package dev.skep.function.string;

import static dev.skep.type.Primitive.INT;
import static dev.skep.type.Primitive.STRING;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.function.Argument;
import dev.skep.function.Invoker;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The functions on bytes give what the JDK gives on strings. */
class MatchingTest {
    private static final int TRIES = 5_000;
    private static final List<String> PATTERNS = List.of(
            " ", "é", "ab", "\\.", "\\s", "\\s+", "\\W+", "[ ,]", "[^a]", "[^a-z]+", "a+", "a*", "(a)(b)?", "a|,",
            "\\b", "^a", "b$", "\\t", ".", "");

    private final Random random = new Random(3);

    @Test
    void regularExpressionsSplitAndReplaceAsInJava() {
        for (int i = 0; i < TRIES; i++) {
            String text = text(random.nextBoolean() ? "ab ,.\t" : "ab ,é€", 150);
            String pattern = PATTERNS.get(i % PATTERNS.size());
            assertThat(call("split", text, pattern))
                    .as("'%s' at %s", text, pattern)
                    .isEqualTo(List.of(text.split(pattern, -1)));
            assertThat(call("regexp_replace", text, pattern, "<$0>")).isEqualTo(text.replaceAll(pattern, "<$0>"));
        }
    }

    @Test
    void likeMatchesAsItsRegularExpressionDoes() {
        for (int i = 0; i < 10 * TRIES; i++) {
            String text = text("aab😀", 20);
            String pattern = text("aab😀%%_", 7);
            assertThat(call("like", text, pattern))
                    .as("'%s' LIKE '%s'", text, pattern)
                    .isEqualTo(Pattern.matches(pattern.replace("%", ".*").replace('_', '.'), text));
        }
    }

    @Test
    void charactersAreCountedAsInJava() {
        for (int i = 0; i < TRIES; i++) {
            String alphabet = random.nextBoolean() ? "aZ@[`{z" : "aAbé€";
            String text = "a" + text(alphabet, 40);
            String part = text(alphabet, 4);
            int start = random.nextInt(text.length());
            assertThat(call("length", text)).isEqualTo((long) text.length());
            assertThat(call("instr", text, part)).isEqualTo(text.indexOf(part) + 1L);
            assertThat(call("substr", text, start + 1L, 9L))
                    .isEqualTo(text.substring(start, Math.min(text.length(), start + 9)));
            assertThat(call("upper", text)).isEqualTo(text.toUpperCase(Locale.ROOT));
            assertThat(call("lower", text)).isEqualTo(text.toLowerCase(Locale.ROOT));
            assertThat(call("reverse", text))
                    .isEqualTo(new StringBuilder(text).reverse().toString());
            assertThat(call("replace", text, part, "--")).isEqualTo(text.replace(part, "--"));
        }
    }

    private static Object call(String name, Object... values) {
        return Invoker.call(
                        name,
                        Stream.of(values)
                                .map(value -> Argument.constant(value instanceof Long ? INT : STRING, value))
                                .toArray(Argument[]::new))
                .value();
    }

    private String text(String alphabet, int longest) {
        int[] letters = alphabet.codePoints().toArray();
        StringBuilder text = new StringBuilder();
        for (int i = random.nextInt(longest); i > 0; i--) {
            text.appendCodePoint(letters[random.nextInt(letters.length)]);
        }
        return text.toString();
    }
}
