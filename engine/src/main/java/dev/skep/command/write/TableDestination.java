package dev.skep.command.write;

import dev.skep.catalog.PartitionNames;
import dev.skep.command.CommandContext;
import dev.skep.command.ddl.PartitionSpecs;
import dev.skep.config.Setting;
import dev.skep.config.Settings;
import dev.skep.config.WriteSettings;
import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.exec.write.Destination;
import dev.skep.exec.write.WrittenFile;
import dev.skep.format.FileSchema;
import dev.skep.stats.FileStatistics;
import dev.skep.stats.Sketches;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Puts written files into the partitions of a table. */
final class TableDestination implements Destination {
    private final Target target;
    private final PendingFiles pendingFiles;
    private final CommandContext context;
    private final Set<String> partitions = new HashSet<>();

    TableDestination(Target target, PendingWrites pending) {
        this.target = target;
        pendingFiles = pending.to(target.table());
        context = pending.context();
    }

    @Override
    public Path stage() {
        return pendingFiles.stage();
    }

    @Override
    public boolean keepsStatistics() {
        return context.settings().get(WriteSettings.GATHER_STATISTICS);
    }

    @Override
    public void expect(List<@Nullable Object> key) {
        var _ = counted(key);
    }

    @Override
    public synchronized FileSchema schema(List<@Nullable Object> key) {
        return pendingFiles.open(counted(key), target.overwrite());
    }

    private synchronized String counted(List<@Nullable Object> key) {
        String partition = name(key);
        if (partitions.add(partition) && !key.isEmpty()) {
            checkCount(WriteSettings.MAX_DYNAMIC_PARTITIONS);
            checkCount(WriteSettings.MAX_DYNAMIC_PARTITIONS_PER_NODE);
        }
        return partition;
    }

    /** An external table's files are often an export, whose lines a script puts together on purpose. */
    @Override
    public void damaged(String description) {
        if (target.table().ownsData() && !context.settings().get(WriteSettings.ALLOW_LOSS)) {
            throw new SkepException(
                    ErrorCode.INVALID_VALUE,
                    "nothing was written to " + target.table().qualifiedName() + ": " + description
                            + ". To write them all the same, as Hive does, SET " + WriteSettings.ALLOW_LOSS.key()
                            + "=true");
        }
        context.warnings().add(description);
    }

    @Override
    public void add(List<@Nullable Object> key, WrittenFile file) {
        String partition = name(key);
        FileStatistics figures = file.figures();
        pendingFiles.add(
                partition,
                file.path(),
                file.name(),
                figures == null ? null : figures.withBucketing(target.table().bucketingRule()));
        pendingFiles.describe(partition, Sketches.of(target.table().columns(), file.columns()));
    }

    private String name(List<@Nullable Object> key) {
        List<@Nullable String> values = new ArrayList<>(target.fixed());
        for (int i = 0; i < key.size(); i++) {
            values.add(PartitionSpecs.text(target.dynamic().get(i).type(), key.get(i), context.functions()));
        }
        return PartitionNames.of(target.table().partitionColumns(), values, context.settings());
    }

    private void checkCount(Setting<Long> setting) {
        long limit = context.settings().get(setting);
        if (limit >= 0 && partitions.size() > limit) {
            throw new SkepException(
                    ErrorCode.LIMIT_EXCEEDED,
                    "the rows belong to more than " + limit + " partitions of "
                            + target.table().qualifiedName()
                            + ". Check that the last columns of the SELECT are the partition's, or raise "
                            + setting.key());
        }
    }

    /** A partition that the statement names is made, or emptied, even if no row comes for it. */
    void finish() {
        Settings settings = context.settings();
        if (target.dynamic().isEmpty()) {
            schema(List.of());
        } else if (partitions.isEmpty() && settings.get(WriteSettings.ERROR_ON_EMPTY_PARTITION)) {
            throw SkepException.invalid(
                    "the query gave no rows for " + target.table().qualifiedName() + ", and "
                            + WriteSettings.ERROR_ON_EMPTY_PARTITION.key() + " is true");
        }
    }
}
