package dev.skep.vector.key;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.type.Primitive;
import dev.skep.type.Type;
import dev.skep.vector.Boxing;
import dev.skep.vector.BytesVector;
import dev.skep.vector.DictionaryVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongVector;
import dev.skep.vector.RandomValues;
import dev.skep.vector.RowOrder;
import dev.skep.vector.Rows;
import dev.skep.vector.Vector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.jspecify.annotations.Nullable;

class KeysTest {
    @Property(tries = 1000, seed = "1")
    void aTableNumbersRowsAsAMapDoes(@ForAll long seed) {
        Random random = new Random(seed);
        List<Type> types = RandomValues.types(random);
        int[] all = Rows.range(0, types.size());
        KeyTable table = KeyTable.of(types);
        Map<List<@Nullable Object>, Integer> expected = new LinkedHashMap<>();
        for (int round = 0; round < 6; round++) {
            List<List<@Nullable Object>> rows =
                    RandomValues.rows(random, types, random.nextInt(2 << random.nextInt(9)));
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

    @Property(tries = 200, seed = "6")
    void smallDictionariesAndDriftingRangesAreNumberedAsByAMap(@ForAll long seed) {
        Random random = new Random(seed);
        List<Type> types = List.of(Primitive.BIGINT, Primitive.STRING, Primitive.BIGINT, Primitive.STRING);
        GroupKeys table = new GroupKeys(types);
        Map<List<@Nullable Object>, Integer> expected = new HashMap<>();
        FlatVector names = Boxing.vector(Primitive.STRING, Arrays.asList("a", null, "b", "a"));
        FlatVector letters = Boxing.vector(Primitive.STRING, List.of("w", "x", "y", "z"));
        long centre = random.nextLong() >> random.nextInt(64);
        for (int round = 0; round < 12; round++) {
            int size = 1 + random.nextInt(900);
            centre += random.nextInt(21) - 10;
            names = random.nextInt(4) == 0 ? names.gather(random.ints(4, 0, 4).toArray(), 4) : names;
            int[] entries = random.ints(size, 0, 4).toArray();
            int[] others =
                    random.nextInt(3) > 0 ? entries : random.ints(size, 0, 4).toArray();
            Vector[] keys = {
                nearby(random, centre, size),
                new DictionaryVector(size, entries, names),
                nearby(random, 0, size),
                new DictionaryVector(size, others, letters)
            };
            int[] ids = new int[size];
            table.insert(keys, size, ids);
            for (int row = 0; row < size; row++) {
                List<@Nullable Object> key = new ArrayList<>();
                for (int column = 0; column < keys.length; column++) {
                    key.add(Boxing.get(types.get(column), keys[column], row));
                }
                assertThat(ids[row]).isEqualTo(expected.computeIfAbsent(key, _ -> expected.size()));
            }
        }
    }

    private static Vector nearby(Random random, long centre, int size) {
        boolean[] nulls = random.nextBoolean() ? null : new boolean[size];
        long[] values = random.longs(size, -4, 4).map(offset -> centre + offset).toArray();
        for (int row = 0, rarity = 1 + random.nextInt(4); nulls != null && row < size; row++) {
            nulls[row] = random.nextInt(rarity) == 0;
            values[row] = nulls[row] ? random.nextLong() : values[row];
        }
        LongVector flat = new LongVector(size, nulls, values);
        return random.nextInt(8) == 0
                ? new DictionaryVector(
                        size, random.ints(size, 0, Math.min(size, 5)).toArray(), flat.slice(0, Math.min(size, 5)))
                : flat;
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

        int[] sorted = KeySort.order(
                new FlatVector[] {SortKeys.encode(columns, directions, size)},
                List.of(SortKeys.Direction.ASCENDING),
                size);

        assertThat(sorted)
                .isEqualTo(IntStream.range(0, size)
                        .boxed()
                        .sorted(order)
                        .mapToInt(row -> row)
                        .toArray());
        assertThat(Rows.gather(SortKeys.ranks(columns[0], directions.getFirst()), sorted, size))
                .isSorted();
        if (size > 0) {
            int[] parts =
                    Splitters.of(columns, directions, 1 + random.nextInt(20)).partsOf(columns);
            assertThat(Rows.gather(parts, sorted, size)).isSorted();
            for (int i = 1; i < size; i++) {
                boolean together = parts[sorted[i - 1]] == parts[sorted[i]];
                boolean tied = order.compare(sorted[i - 1], sorted[i]) == 0;
                assertThat(tied ? together : !together || !Splitters.hasOneKey(parts[sorted[i]]))
                        .isTrue();
            }
        }
    }

    private static Comparator<Integer> comparator(FlatVector column, SortKeys.Direction direction) {
        return (a, b) -> {
            boolean reversed =
                    (column.isNull(a) || column.isNull(b)) ? !direction.nullsFirst() : direction.descending();
            return reversed ? RowOrder.compare(column, b, column, a) : RowOrder.compare(column, a, column, b);
        };
    }

    @Property(tries = 500, seed = "7")
    void extremeStringsAreFoundPastAnySharedStart(@ForAll long seed) {
        Random random = new Random(seed);
        String start = "é".repeat(random.nextInt(12));
        List<String> texts = Stream.generate(() -> start
                        + random.ints(random.nextInt(12), 0, 3)
                                .mapToObj(List.of("\0", "a", "é")::get)
                                .collect(Collectors.joining()))
                .limit(1 + random.nextInt(40))
                .toList();
        ValueSpan.Ends found = ExtremeStrings.of((BytesVector) Boxing.vector(Primitive.STRING, texts));
        assertThat(texts.get(found.least())).isEqualTo(Collections.min(texts));
        assertThat(texts.get(found.greatest())).isEqualTo(Collections.max(texts));
    }

    @Property(tries = 20, seed = "3")
    void slotsKeepEveryWordThroughFullBucketsAndGrowth(@ForAll long seed) {
        Random random = new Random(seed);
        int shift = random.nextInt(48);
        long[] words =
                random.longs(40_000, -15_000, 15_000).map(word -> word << shift).toArray();
        Slots slots = new Slots();
        Map<Long, Long> expected = new HashMap<>();
        for (int i = 0; i < words.length / 2; i++) {
            if (expected.putIfAbsent(words[i], i + 1L) == null) {
                slots.reserve(expected.size());
                slots.add(words[i], i + 1L);
            }
        }
        assertThat(slots.get(words, words.length))
                .isEqualTo(Arrays.stream(words)
                        .map(word -> expected.getOrDefault(word, 0L))
                        .toArray());
    }

    @Property(tries = 60, seed = "4")
    void groupKeysAgreeWithATableWhetherOrNotTheyAscendOrDependOnTheFirst(@ForAll long seed) {
        Random random = new Random(seed);
        List<Type> types = List.<Type>of(Primitive.BIGINT, Primitive.STRING, Primitive.BIGINT)
                .subList(0, 1 + random.nextInt(3));
        GroupKeys groups = new GroupKeys(types);
        KeyTable table = KeyTable.of(types);
        long key = 0;
        for (int round = 0, tidyRounds = random.nextInt(8); round < 6; round++) {
            List<List<@Nullable Object>> rows = new ArrayList<>();
            for (int row = 0; row < 2000; row++) {
                key += random.nextInt(3);
                boolean odd = round >= tidyRounds && random.nextInt(100) == 0;
                rows.add(Arrays.<@Nullable Object>asList(
                                odd && random.nextBoolean() ? key / 2 : key, odd ? null : "name " + key, key % 7)
                        .subList(0, types.size()));
            }
            Vector[] keys = Boxing.batch(types, rows).columns(Rows.range(0, types.size()));
            int[] expected = new int[rows.size()];
            int[] ids = new int[rows.size()];
            table.find(keys, ids.length, expected);
            groups.find(keys, ids.length, ids);
            assertThat(ids).isEqualTo(expected);
            table.insert(keys, ids.length, expected);
            groups.insert(keys, ids.length, ids);
            assertThat(ids).isEqualTo(expected);
        }
    }

    @Property(tries = 100, seed = "5")
    void ranksArePlacesAmongTheSortedKeys(@ForAll long seed) {
        Random random = new Random(seed);
        long base = random.nextLong() >> (1 + random.nextInt(63));
        int span = 1 + random.nextInt(1 << random.nextInt(14));
        long[] keys = random.longs(1 + random.nextInt(500), base, base + span).toArray();
        long[] sorted = Arrays.stream(keys).sorted().distinct().toArray();
        long[] probes = LongStream.concat(
                        random.longs(500, base - 70, base + span + 70), LongStream.of(Long.MIN_VALUE, Long.MAX_VALUE))
                .toArray();
        int[] ids = new int[probes.length];

        KeyRanks.of(new LongVector(keys.length, null, keys)).find(new LongVector(probes.length, null, probes), ids);

        assertThat(ids)
                .isEqualTo(Arrays.stream(probes)
                        .mapToInt(key -> Math.max(KeyTable.ABSENT, Arrays.binarySearch(sorted, key)))
                        .toArray());
    }
}
