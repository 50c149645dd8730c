package dev.skep.expr;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.config.Settings;
import dev.skep.function.FunctionContext;
import dev.skep.type.DecimalType;
import dev.skep.type.Primitive;
import dev.skep.type.Type;
import dev.skep.vector.Batch;
import dev.skep.vector.Boxing;
import dev.skep.vector.RandomValues;
import dev.skep.vector.Vector;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.jspecify.annotations.Nullable;

class SelectorTest {
    private static final FunctionContext CONTEXT =
            new FunctionContext(Settings.DEFAULTS, ZoneOffset.UTC, Instant.EPOCH, 0, "default", "test");
    private static final List<String> OPERATORS = List.of("=", "<", "<=", ">", ">=");

    @Property(tries = 400, seed = "1")
    void rangesSelectTheRowsWhoseComparisonsAreTrue(@ForAll long seed) {
        Random random = new Random(seed);
        Type type = List.of(Primitive.BIGINT, Primitive.TIMESTAMP, new DecimalType(38, 2))
                .get(random.nextInt(3));
        Column column = new Columns().create("c", type);
        List<List<@Nullable Object>> rows = RandomValues.rows(random, List.of(type), 1 + random.nextInt(200));
        Expr predicate = Exprs.and(Stream.generate(() -> Exprs.test(
                        OPERATORS.get(random.nextInt(OPERATORS.size())),
                        column,
                        new Literal(type, rows.get(random.nextInt(rows.size())).getFirst())))
                .limit(1 + random.nextInt(2))
                .toList());
        Batch batch = Boxing.batch(List.of(type), rows);
        Vector truths =
                Evaluator.of(List.of(predicate), List.of(column), CONTEXT).evaluate(batch)[0];

        int[] selected = Selector.of(predicate, List.of(column), CONTEXT).rows(batch);

        assertThat(selected)
                .isEqualTo(IntStream.range(0, rows.size())
                        .filter(row -> Boolean.TRUE.equals(Boxing.get(Primitive.BOOLEAN, truths, row)))
                        .toArray());
    }
}
