package dev.skep.filter;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.type.Type;
import dev.skep.vector.Boxing;
import dev.skep.vector.RandomValues;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.jspecify.annotations.Nullable;

class KeyFilterTest {
    @Property(tries = 200, seed = "1")
    void everyKeyPassesAndFewOtherValuesDo(@ForAll long seed) {
        Random random = new Random(seed);
        Type type = RandomValues.types(random).getFirst();
        List<@Nullable Object> values = RandomValues.rows(random, List.of(type), 600).stream()
                .map(List::getFirst)
                .toList();
        List<@Nullable Object> keys = values.stream()
                .limit(random.nextInt(300))
                .filter(Objects::nonNull)
                .toList();
        KeyFilter filter = KeyFilter.of(type, Boxing.vector(type, keys));

        int[] passed = filter.rows(Boxing.vector(type, values));

        int[] matching = IntStream.range(0, values.size())
                .filter(row -> keys.contains(values.get(row)))
                .toArray();
        assertThat(Arrays.stream(passed)
                        .filter(row -> keys.contains(values.get(row)))
                        .toArray())
                .isEqualTo(matching);
        assertThat(Arrays.stream(passed)
                        .mapToObj(values::get)
                        .filter(value -> !keys.contains(value))
                        .distinct()
                        .count())
                .isLessThan(30);
        assertThat(keys).allMatch(filter.domain()::contains);
    }
}
