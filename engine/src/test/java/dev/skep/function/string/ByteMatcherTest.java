package dev.skep.function.string;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.junit.jupiter.api.Test;

class ByteMatcherTest {
    private static final List<String> PIECES = List.of(
            ("a a b b A 1 . . [ab] [^a] [a-c&&[^b]] [a&&b] []a] [^]a] [\\]] \\d \\s \\S [é] [^é] \\p{L} .* [^b]+ \\W \\. \\n"
                            + " \\p{Upper} \\b \\1 \\Qa\\E ] } é * * + + ? ? {2} {0,2} {1,} ( ( ( ) ) ) )? (?: (?= (?i) | | ^ $")
                    .split(" "));
    private static final String LETTERS = "aaabbA1. ]\n\rééж語\u0085\u2028";

    @Test
    void findsWhatTheJdkFinds() {
        Random random = new Random(1);
        int translated = 0;
        for (int i = 0; i < Integer.getInteger("skep.patterns", 20_000); i++) {
            StringBuilder source = new StringBuilder();
            random.ints(1 + random.nextInt(9), 0, PIECES.size()).forEach(piece -> source.append(PIECES.get(piece)));
            Pattern pattern;
            try {
                pattern = Pattern.compile(source.toString());
            } catch (PatternSyntaxException _) {
                continue;
            }
            ByteMatcher matcher = BytePattern.compile(pattern.pattern());
            if (matcher != null) {
                translated++;
                for (int j = 0; j < 20; j++) {
                    StringBuilder text = new StringBuilder();
                    random.ints(random.nextInt(9), 0, LETTERS.length()).forEach(at -> text.append(LETTERS.charAt(at)));
                    compare(pattern, matcher, text.toString());
                }
            }
        }
        assertThat(translated).isGreaterThan(1000);
    }

    private static void compare(Pattern pattern, ByteMatcher matcher, String text) {
        byte[] padded = ("\r" + text + "a").getBytes(UTF_8);
        if (!matcher.suits(padded, 1, padded.length - 1)) {
            assertThat(text.chars().max().orElse(0)).isGreaterThan(127);
            return;
        }
        Matcher jdk = pattern.matcher(text);
        List<Integer> expected = new ArrayList<>();
        while (jdk.find()) {
            for (int group = 0; group <= jdk.groupCount(); group++) {
                expected.addAll(List.of(position(text, jdk.start(group)), position(text, jdk.end(group))));
            }
        }
        List<Integer> actual = new ArrayList<>();
        matcher.reset(padded, 1, padded.length - 1);
        while (matcher.find()) {
            for (int group = 0; group <= jdk.groupCount(); group++) {
                actual.addAll(List.of(matcher.start(group), matcher.end(group)));
            }
        }
        assertThat(actual).as("/%s/ in '%s'", pattern, text).isEqualTo(expected);
    }

    private static int position(String text, int index) {
        return index < 0 ? -1 : 1 + text.substring(0, index).getBytes(UTF_8).length;
    }
}
