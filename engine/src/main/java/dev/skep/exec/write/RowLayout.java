package dev.skep.exec.write;

import dev.skep.type.Type;
import java.util.List;

/**
 * The columns of the rows to write: those that files hold, those that choose a partition, and last, if there are
 * buckets, Hive's hash of the bucket columns. Any further columns are ignored.
 *
 * @param buckets how many; 0 for none
 */
public record RowLayout(List<Type> stored, List<Type> partitionKey, int buckets) {}
