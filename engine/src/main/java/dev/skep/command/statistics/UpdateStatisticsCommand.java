package dev.skep.command.statistics;

import dev.skep.catalog.CatalogEditor;
import dev.skep.catalog.Partition;
import dev.skep.catalog.Snapshot;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableProperties;
import dev.skep.command.Command;
import dev.skep.command.CommandContext;
import dev.skep.command.Result;
import dev.skep.error.SkepException;
import dev.skep.stats.ColumnStatistics;
import dev.skep.stats.Sketches;
import dev.skep.syntax.tree.Alteration;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.PartitionSpec;
import dev.skep.syntax.tree.TableName;
import dev.skep.type.Field;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** ALTER TABLE ... UPDATE STATISTICS. What it sets guides plans and DESCRIBE, and answers no query. */
public record UpdateStatisticsCommand(
        TableName name, @Nullable PartitionSpec spec, Alteration.UpdateStatistics update) implements Command {
    @Override
    public Result run(CommandContext context) {
        return context.edit(editor -> {
            Table table = AnalyzeCommand.table(name, context);
            List<Partition> partitions;
            try (Snapshot snapshot = context.catalog().snapshot()) {
                partitions = AnalyzeCommand.partitions(table, spec, snapshot, context);
            }
            Identifier column = update.column();
            if (column != null) {
                updateColumn(table, partitions, column, editor, context);
            } else if (spec == null) {
                editor.alter(table, table.withProperties(updated(table.properties())));
            } else {
                editor.alter(table, partitions, partition -> partition.withProperties(updated(partition.properties())));
            }
        });
    }

    private Map<String, String> updated(Map<String, String> properties) {
        Map<String, String> updated = new TreeMap<>(properties);
        update.values().forEach((key, value) -> {
            if (!key.equals(TableProperties.ROWS) && !key.equals(TableProperties.RAW_BYTES)) {
                throw SkepException.invalid(
                        name.position(), "only numRows and rawDataSize can be set, not '" + key + "'");
            }
            updated.put(key, Long.toString(ManualFigures.count(key, value)));
        });
        return updated;
    }

    private void updateColumn(
            Table table, List<Partition> partitions, Identifier column, CatalogEditor editor, CommandContext context) {
        if (table.isPartitioned() && spec == null) {
            throw SkepException.invalid(
                    name.position(), "column statistics are kept for each partition. Add PARTITION (...)");
        }
        Field field = table.columns().get(AnalyzeCommand.position(table, column));
        ManualFigures figures = new ManualFigures(field, update.values(), context.functions());
        for (Partition partition : partitions) {
            editor.updateSketches(table, partition.name(), stored -> {
                Sketches old = Sketches.fromBytes(stored);
                ColumnStatistics changed = figures.applyTo(old.get(field).orElseGet(ColumnStatistics::empty));
                return old.with(Sketches.of(List.of(field), Map.of(0, changed))).toBytes();
            });
        }
    }
}
