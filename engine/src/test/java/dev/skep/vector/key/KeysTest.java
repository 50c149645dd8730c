package dev.skep.vector.key;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.type.Type;
import dev.skep.vector.Boxing;
import dev.skep.vector.FlatVector;
import dev.skep.vector.RandomValues;
import dev.skep.vector.RowOrder;
import dev.skep.vector.Rows;
import dev.skep.vector.Vector;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.jspecify.annotations.Nullable;

class KeysTest {
    @Property(tries = 150, seed = "1")
    void aTableNumbersRowsAsAMapDoes(@ForAll long seed) {
        Random random = new Random(seed);
        List<Type> types = RandomValues.types(random);
        int[] all = Rows.range(0, types.size());
        KeyTable table = KeyTable.of(types);
        Map<List<@Nullable Object>, Integer> expected = new LinkedHashMap<>();
        for (int round = 0; round < 6; round++) {
            List<List<@Nullable Object>> rows = RandomValues.rows(random, types, random.nextInt(400));
            Vector[] keys = Boxing.batch(types, rows).columns(all);
            int[] ids = new int[rows.size()];

            table.find(keys, ids.length, ids);
            assertThat(ids)
                    .isEqualTo(rows.stream()
                            .mapToInt(row -> expected.getOrDefault(row, KeyTable.ABSENT))
                            .toArray());
            table.insert(keys, ids.length, ids);
            assertThat(ids)
                    .isEqualTo(rows.stream()
                            .mapToInt(row -> expected.computeIfAbsent(row, _ -> expected.size()))
                            .toArray());
        }
        for (int column : all) {
            FlatVector kept = table.keys(column, 0, table.size());
            assertThat(IntStream.range(0, kept.size())
                            .mapToObj(id -> Boxing.get(types.get(column), kept, id))
                            .toList())
                    .isEqualTo(expected.keySet().stream()
                            .map(row -> row.get(column))
                            .toList());
        }
    }

    @Property(tries = 150, seed = "2")
    void encodedKeysSortAsTheirRowsCompareAndTiesKeepTheirOrder(@ForAll long seed) {
        Random random = new Random(seed);
        List<Type> types = RandomValues.types(random);
        int size = random.nextInt(1500);
        FlatVector[] columns =
                Boxing.batch(types, RandomValues.rows(random, types, size)).flatColumns(Rows.range(0, types.size()));
        List<SortKeys.Direction> directions = types.stream()
                .map(_ -> new SortKeys.Direction(random.nextBoolean(), random.nextBoolean()))
                .toList();
        Comparator<Integer> order = (_, _) -> 0;
        for (int i = 0; i < columns.length; i++) {
            order = order.thenComparing(comparator(columns[i], directions.get(i)));
        }

        int[] sorted = KeySort.order(SortKeys.encode(columns, directions, size));

        assertThat(sorted)
                .isEqualTo(IntStream.range(0, size)
                        .boxed()
                        .sorted(order)
                        .mapToInt(row -> row)
                        .toArray());
        assertThat(Rows.gather(SortKeys.ranks(columns[0], directions.getFirst()), sorted, size))
                .isSorted();
    }

    private static Comparator<Integer> comparator(FlatVector column, SortKeys.Direction direction) {
        return (a, b) -> {
            boolean reversed =
                    (column.isNull(a) || column.isNull(b)) ? !direction.nullsFirst() : direction.descending();
            return reversed ? RowOrder.compare(column, b, column, a) : RowOrder.compare(column, a, column, b);
        };
    }
}
