package dev.skep.storage;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class RecentlyUsedTest {
    private final RecentlyUsed<String, Integer> map = new RecentlyUsed<>(2);

    @Test
    void forgetsWhatWasUsedLongestAgo() {
        map.put("a", 1);
        map.put("b", 2);
        assertThat(map.get("a", () -> -1)).isEqualTo(1);
        assertThat(map.get("c", () -> 3)).isEqualTo(3);
        assertThat(map.find("b")).isNull();
        assertThat(map.find("a")).isEqualTo(1);
    }

    @Test
    void keepsAValueThatCameWhileAnotherWasBeingMade() {
        assertThat(map.get("a", () -> map.get("a", () -> 1) + 1)).isEqualTo(1);
    }
}
