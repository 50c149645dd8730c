package dev.skep.exec.cache;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.type.Primitive;
import dev.skep.vector.LongSet;
import dev.skep.vector.LongVector;
import dev.skep.vector.RowMask;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class PackedLongsTest {
    @Property(tries = 400, seed = "1")
    void anIndexFindsTheRowsThatATestOfEachFinds(@ForAll long seed) {
        Random random = new Random(seed);
        int size = 1 + random.nextInt(700);
        long base = random.nextLong() >> (3 + random.nextInt(61));
        int span = 1 + random.nextInt(1 << random.nextInt(12));
        long[] values = random.longs(size, base, base + span).toArray();
        if (random.nextBoolean()) {
            Arrays.sort(values);
        }
        boolean[] nulls = random.nextBoolean() ? null : new boolean[size];
        for (int row = 1; nulls != null && row < size; row++) {
            nulls[row] = random.nextInt(5) == 0;
        }
        LongVector column = new LongVector(size, nulls, values);
        long[] members = random.longs(2 + random.nextInt(99), base - 70, base + span + 70)
                .toArray();
        PackedLongs indexed = PackedLongs.of(Primitive.BIGINT, column).indexed();
        for (LongSet set : List.of(
                LongSet.of(members, members.length, 1 << 20),
                LongSet.between(members[0], members[1]),
                LongSet.between(members[0], Long.MAX_VALUE),
                LongSet.between(Long.MIN_VALUE, members[1]))) {
            int first = random.nextInt(size);
            assertThat(RowMask.slice(indexed.lookUp(set), first, size - first))
                    .isEqualTo(set.passing(column.slice(first, size)));
        }
    }
}
