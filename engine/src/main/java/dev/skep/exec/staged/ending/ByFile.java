package dev.skep.exec.staged.ending;

import dev.skep.exec.write.BoxedKeys;
import dev.skep.exec.write.RowLayout;
import dev.skep.expr.Column;
import dev.skep.function.FunctionContext;
import dev.skep.type.Type;
import dev.skep.vector.Batch;
import dev.skep.vector.Rows;
import dev.skep.vector.Vector;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rows of one partition and bucket of a table go to the same part. Each task finds the partitions that it has. */
public record ByFile(RowLayout layout, int buckets) implements Partitioning {
    /** The boxed values of partitions' keys. */
    public record Partitions(List<List<@Nullable Object>> keys) implements Serializable {}

    @Override
    public String describe() {
        return "by file";
    }

    @Override
    public Dealer dealer(List<Column> columns, FunctionContext context) {
        List<Type> types = layout.partitionKey();
        int end = layout.stored().size() + types.size();
        int[] keyColumns = Rows.range(layout.stored().size(), end);
        List<List<@Nullable Object>> partitions = new ArrayList<>();
        BoxedKeys seen = new BoxedKeys(types, partitions::add);
        return new Dealer() {
            @Override
            public int[] parts(Batch batch) {
                Vector[] key = batch.columns(keyColumns);
                if (key.length > 0) {
                    var _ = seen.identify(key, batch.size());
                } else if (partitions.isEmpty()) {
                    partitions.add(List.of());
                }
                if (layout.buckets() > 0) {
                    key = Arrays.copyOf(key, key.length + 1);
                    key[types.size()] = layout.bucketsOf(batch.column(end));
                }
                return Partitioning.byHash(key, batch.size(), buckets);
            }

            @Override
            public Serializable findings() {
                return new Partitions(partitions);
            }
        };
    }
}
