package dev.skep.stats;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.skep.format.FileSummary.Range;
import dev.skep.type.DecimalType;
import dev.skep.type.Primitive;
import dev.skep.type.Type;
import dev.skep.type.ValueOrder;
import dev.skep.vector.Batch;
import dev.skep.vector.Boxing;
import dev.skep.vector.BytesBuilder;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import java.util.stream.LongStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.jspecify.annotations.Nullable;

class StatisticsCollectorTest {
    record Values(Type type, List<? extends @Nullable Object> values) {}

    @Provide
    Arbitrary<Values> columns() {
        BigInteger widest = BigInteger.TEN.pow(37);
        return Arbitraries.oneOf(
                column(Primitive.BIGINT, Arbitraries.longs()),
                column(Primitive.DOUBLE, Arbitraries.of(Double.NaN, Double.NEGATIVE_INFINITY, -1.5, 0.0, 1e300)),
                column(
                        new DecimalType(38, 2),
                        Arbitraries.bigIntegers()
                                .between(widest.negate(), widest)
                                .map(n -> new BigDecimal(n, 2))),
                column(
                        Primitive.STRING,
                        Arbitraries.strings().withChars('\0', 'a', 'é').ofMaxLength(10)),
                column(
                        Primitive.STRING,
                        Arbitraries.strings().withChars('a', 'b').ofMaxLength(3).map("shared "::concat)));
    }

    private static Arbitrary<Values> column(Type type, Arbitrary<?> values) {
        return values.injectNull(0.1).list().ofMaxSize(60).map(list -> new Values(type, list));
    }

    @Property(tries = 300, seed = "1")
    void smallColumnsHaveExactFiguresHoweverTheyAreSplit(@ForAll("columns") Values column) {
        List<? extends @Nullable Object> all = column.values;
        List<Object> sorted = all.stream()
                .filter(Objects::nonNull)
                .<Object>map(Objects::requireNonNull)
                .sorted(ValueOrder::compare)
                .toList();
        RowStatistics gathered = gather(column.type, all.subList(0, all.size() / 2), Detail.FULL, 7)
                .merge(gather(column.type, all.subList(all.size() / 2, all.size()), Detail.FULL, 7));

        assertThat(FileStatistics.fromBytes(gathered.file(0).toBytes())
                        .columns()
                        .get(0))
                .isEqualTo(new Range(
                        all.size() - sorted.size(),
                        sorted.isEmpty() ? null : sorted.getFirst(),
                        sorted.isEmpty() ? null : sorted.getLast()));
        assertThat(stored(gathered).distinct())
                .isEqualTo(sorted.stream().distinct().count());
    }

    @Example
    void distinctCountsOfOverlappingPartitionsAreClose() {
        ColumnStatistics first = numbers(LongStream.range(0, 60_000), Detail.FULL);
        assertThat(first.merge(numbers(LongStream.range(40_000, 100_000), Detail.FULL))
                        .distinct())
                .isCloseTo(100_000, withinPercentage(5));
        assertThat(first.merge(numbers(LongStream.range(40_000, 100_000), Detail.BRIEF))
                        .distinct())
                .isCloseTo(100_000, withinPercentage(20));
    }

    @Example
    void aSampleFindsFrequentValuesAndQuantilesOfPeriodicData() {
        Distribution spread = numbers(LongStream.range(0, 200_000).map(n -> n % 4 == 1 ? -1 : n), Detail.FULL)
                .distribution();
        assertThat(spread.frequent()).hasSize(1);
        assertThat(spread.frequent().getFirst().value()).isEqualTo(-1L);
        assertThat(spread.frequent().getFirst().rows()).isCloseTo(50_000, withinPercentage(10));
        assertThat((Long) spread.quantile(0.625).orElseThrow()).isCloseTo(100_000, withinPercentage(12));
    }

    @Example
    void repeatedIntegersCountOnceInsideAndOutsideTheirFirstRange() {
        for (long first : new long[] {Long.MIN_VALUE, -50, Long.MAX_VALUE - 1_000_100}) {
            LongStream values = LongStream.range(0, 30_000).map(n -> first + n % 100 + n / 10_000 % 2 * 1_000_000);
            assertThat(numbers(values, Detail.FULL).distinct()).isEqualTo(200);
        }
    }

    @Example
    void briefStatisticsAreSmall() {
        assertThat(numbers(LongStream.range(0, 50_000), Detail.BRIEF).toBytes()).hasSizeLessThan(400);
    }

    @Example
    void boundsThatAreNotUtf8AreNotKept() {
        BytesBuilder text = new BytesBuilder(1);
        text.add(new byte[] {(byte) 0xff});
        StatisticsCollector collector = new StatisticsCollector(List.of(Primitive.STRING), Detail.FULL);
        collector.add(Batch.of(1, text.build()));
        assertThat(collector.finish().ranges()).isEmpty();
    }

    private static ColumnStatistics numbers(LongStream values, Detail detail) {
        return stored(gather(Primitive.BIGINT, values.boxed().toList(), detail, 2048));
    }

    private static ColumnStatistics stored(RowStatistics gathered) {
        return ColumnStatistics.fromBytes(
                requireNonNull(gathered.columns().get(0)).toBytes());
    }

    private static RowStatistics gather(
            Type type, List<? extends @Nullable Object> values, Detail detail, int batchRows) {
        StatisticsCollector collector = new StatisticsCollector(List.of(type), detail);
        for (int from = 0; from < values.size(); from += batchRows) {
            int to = Math.min(from + batchRows, values.size());
            collector.add(Batch.of(to - from, Boxing.vector(type, values.subList(from, to))));
        }
        return collector.finish();
    }
}
