package dev.skep.syntax.tree;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What an ALTER TABLE, ALTER VIEW or ALTER DATABASE changes. */
public sealed interface Alteration {
    record Rename(TableName to) implements Alteration {}

    record SetProperties(Map<String, String> properties) implements Alteration {}

    record UnsetProperties(List<String> keys, boolean ifExists) implements Alteration {}

    /** SET OWNER; {@code kind} is "user", "role" or "group". */
    record SetOwner(String kind, String owner) implements Alteration {}

    record SetLocation(String location) implements Alteration {}

    record SetManagedLocation(String location) implements Alteration {}

    record SetFileFormat(StoredAs format) implements Alteration {}

    record SetSerde(String className, Map<String, String> properties) implements Alteration {}

    record SetSerdeProperties(Map<String, String> properties) implements Alteration {}

    record UnsetSerdeProperties(List<String> keys) implements Alteration {}

    record AddColumns(List<ColumnDefinition> columns, boolean cascade) implements Alteration {}

    record ReplaceColumns(List<ColumnDefinition> columns, boolean cascade) implements Alteration {}

    record DropColumn(Identifier column, boolean ifExists, boolean cascade) implements Alteration {}

    record ChangeColumn(
            Identifier oldName,
            ColumnDefinition column,
            List<Constraint> constraints,
            boolean first,
            @Nullable Identifier after,
            boolean cascade)
            implements Alteration {}

    /** UPDATE COLUMNS: takes the columns from the SerDe again. */
    record UpdateColumns(boolean cascade) implements Alteration {}

    /** PARTITION COLUMN (name type). */
    record ChangePartitionColumn(ColumnDefinition column) implements Alteration {}

    record AddConstraint(Constraint constraint) implements Alteration {}

    record DropConstraint(Identifier name) implements Alteration {}

    record NewPartition(PartitionSpec spec, @Nullable String location) {}

    record AddPartitions(List<NewPartition> partitions, boolean ifNotExists) implements Alteration {}

    record DropPartitions(List<PartitionSpec> partitions, boolean ifExists, boolean purge) implements Alteration {}

    record RenamePartition(PartitionSpec to) implements Alteration {}

    /** Moves partitions from {@code source} into the table being altered. */
    record ExchangePartition(PartitionSpec spec, TableName source) implements Alteration {}

    record Touch(List<PartitionSpec> partitions) implements Alteration {}

    record ClusterBy(TableOptions.Buckets buckets) implements Alteration {}

    /** INTO n BUCKETS. */
    record SetBucketCount(int count) implements Alteration {}

    record NotClustered() implements Alteration {}

    record NotSorted() implements Alteration {}

    record SkewBy(TableOptions.Skew skew) implements Alteration {}

    record NotSkewed() implements Alteration {}

    record NotStoredAsDirectories() implements Alteration {}

    /** UPDATE STATISTICS, for a column if one is given. */
    record UpdateStatistics(@Nullable Identifier column, Map<String, String> values) implements Alteration {}

    record Concatenate() implements Alteration {}

    /** COMPACT 'major' and the like; the clauses after the kind are not kept. */
    record Compact(String kind) implements Alteration {}
}
