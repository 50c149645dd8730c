package dev.skep.bench.race;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class AnswerTest {
    private static Answer answer(String... lines) {
        return Answer.parse(List.of(lines), "|");
    }

    @Test
    void rowsMayComeInAnyOrder() {
        assertThat(answer("a|1", "b|2").differenceFrom(answer("b|2", "a|1"))).isEmpty();
    }

    @Test
    void repeatedRowsAreCounted() {
        assertThat(answer("a", "a", "b").differenceFrom(answer("a", "b", "b"))).contains("[a] instead of [b]");
        assertThat(answer("a").differenceFrom(answer("a", "a"))).contains("1 rows instead of 2");
    }

    @Test
    void quotientsAgreeToTheShorterScale() {
        assertThat(answer("25.522006").differenceFrom(answer("25.522005853257337")))
                .isEmpty();
        assertThat(answer("25.522016").differenceFrom(answer("25.522005853257337")))
                .isPresent();
    }

    @Test
    void countsAndCentsMustBeExact() {
        assertThat(answer("60000000001").differenceFrom(answer("60000000002"))).isPresent();
        assertThat(answer("10.01").differenceFrom(answer("10.02"))).isPresent();
        assertThat(answer("10").differenceFrom(answer("10.4"))).isPresent();
    }
}
