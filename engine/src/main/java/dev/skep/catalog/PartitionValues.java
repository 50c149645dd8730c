package dev.skep.catalog;

import dev.skep.error.SkepException;
import dev.skep.function.FunctionContext;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The values of partitions in the types of their columns. */
public final class PartitionValues {
    private PartitionValues() {}

    /** For each partition, its boxed values as a query returns them. */
    public static List<List<@Nullable Object>> of(Table table, List<Partition> partitions, FunctionContext context) {
        throw SkepException.notSupported("the catalog");
    }
}
