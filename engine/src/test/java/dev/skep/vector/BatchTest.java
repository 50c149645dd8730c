package dev.skep.vector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.type.Primitive;
import dev.skep.type.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class BatchTest {
    private static List<List<@Nullable Object>> rowsOf(Batch batch, List<Type> types) {
        return IntStream.range(0, batch.size())
                .mapToObj(row -> IntStream.range(0, types.size())
                        .mapToObj(i -> Boxing.get(types.get(i), batch.column(i), row))
                        .toList())
                .toList();
    }

    @Property(tries = 200, seed = "1")
    void selectedRowsSurviveCopyingAndEncoding(@ForAll long seed) {
        Random random = new Random(seed);
        List<Type> types = RandomValues.types(random);
        List<List<@Nullable Object>> rows = RandomValues.rows(random, types, random.nextInt(60));
        int[] chosen = IntStream.range(0, rows.size())
                .filter(_ -> random.nextBoolean())
                .toArray();

        Batch decoded = BatchCodec.decode(BatchCodec.encode(
                Boxing.batch(types, rows).select(chosen, chosen.length).copy()));

        assertThat(rowsOf(decoded, types))
                .isEqualTo(Arrays.stream(chosen).mapToObj(rows::get).toList());
    }

    @Test
    void aLazyColumnIsLoadedOnlyForTheRowsThatAreLeft() {
        List<String> loads = new ArrayList<>();
        Batch batch = Batch.lazy(10, 2, (column, rows, count) -> {
            loads.add(column + ":" + Arrays.toString(rows));
            return ConstantVector.of(Primitive.INT, 1L, count);
        });

        Vector column = batch.select(new int[] {1, 3, 5, 7}, 4)
                .select(new int[] {0, 3}, 2)
                .column(1);

        assertThat(column.size()).isEqualTo(2);
        assertThat(loads).containsExactly("1:[1, 7]");
    }
}
