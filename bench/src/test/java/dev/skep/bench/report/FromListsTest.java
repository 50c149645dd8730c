package dev.skep.bench.report;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class FromListsTest {
    @Test
    void everyListIsReversedAtEveryDepth() {
        assertThat(FromLists.reverse("select 1 from a x, (select 2 from b, c) y, d where z in (select ',' from e, f)"))
                .isEqualTo("select 1 from d, (select 2 from c, b) y, a x where z in (select ',' from f, e)");
    }

    @Test
    void aListWithAJoinIsLeftAlone() {
        String sql = "select 1 from a, b left join c on a.x <= c.x order by 1";
        assertThat(FromLists.reverse(sql)).isEqualTo(sql);
    }
}
