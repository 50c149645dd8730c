package dev.skep.command.show;

import dev.skep.catalog.Partition;
import dev.skep.catalog.Skew;
import dev.skep.catalog.Snapshot;
import dev.skep.catalog.Storage;
import dev.skep.catalog.Table;
import dev.skep.catalog.ViewText;
import dev.skep.command.CommandContext;
import dev.skep.command.Result;
import dev.skep.command.ddl.FoundFiles;
import dev.skep.command.ddl.PartitionSpecs;
import dev.skep.command.show.TableReports.DescribeFiles;
import dev.skep.config.TableSettings;
import dev.skep.error.SkepException;
import dev.skep.format.StorageFormat;
import dev.skep.storage.Locations;
import dev.skep.syntax.tree.PartitionSpec;
import dev.skep.type.Field;
import java.nio.file.Path;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** DESCRIBE [EXTENDED | FORMATTED] of a table, a view or a partition. */
final class TableDescription {
    private final Sheet sheet = new Sheet("col_name", "data_type", "comment");
    private final Table table;
    private final @Nullable Partition partition;
    private final Storage storage;
    private final CommandContext context;

    private TableDescription(Table table, @Nullable Partition partition, CommandContext context) {
        this.table = table;
        this.partition = partition;
        this.storage = partition == null ? table.storage() : partition.storage();
        this.context = context;
    }

    static Result show(DescribeTable show, CommandContext context) {
        Table table = context.table(show.table());
        TableDescription description =
                new TableDescription(table, partition(table, show.partition(), context), context);
        description.columns(show.detail() == DescribeTable.Detail.FORMATTED);
        switch (show.detail()) {
            case PLAIN -> {}
            case EXTENDED ->
                new ExtendedDescription(table, description.partition, description.storage, context)
                        .addTo(description.sheet);
            case FORMATTED -> description.formatted();
        }
        return description.sheet.result();
    }

    static Result show(DescribeFiles show, CommandContext context) {
        try {
            TableDescription description =
                    new TableDescription(new FoundFiles(show.path(), context).attach(), null, context);
            description.columns(false);
            return description.sheet.result();
        } catch (SkepException e) {
            throw e.at(show.position());
        }
    }

    static @Nullable Partition partition(Table table, @Nullable PartitionSpec spec, CommandContext context) {
        if (spec == null) {
            return null;
        }
        try (Snapshot snapshot = context.catalog().snapshot()) {
            return PartitionSpecs.one(table, spec, snapshot, context);
        }
    }

    private void columns(boolean formatted) {
        if (formatted) {
            sheet.padded("# col_name", "data_type", "comment");
        }
        columns(storage.columns(), storage);
        boolean apart = context.settings().get(TableSettings.PARTITION_COLUMNS_APART);
        if (!formatted || !apart) {
            columns(table.partitionColumns(), table.storage());
        }
        if (table.isPartitioned() && apart) {
            sheet.section("# Partition Information").padded("# col_name", "data_type", "comment");
            columns(table.partitionColumns(), table.storage());
        }
    }

    private void columns(List<Field> columns, Storage commented) {
        for (Field column : columns) {
            sheet.padded(
                    column.name(),
                    column.type().toString(),
                    commented.comments().getOrDefault(column.name(), ""));
        }
    }

    private void formatted() {
        if (partition == null) {
            sheet.section("# Detailed Table Information").padded("Database:", table.database());
            sheet.padded("OwnerType:", table.owner().kind())
                    .padded("Owner:", table.owner().name());
            times(table.created()).padded("Retention:", "0");
            location(table.folder()).padded("Table Type:", table.kind().name());
        } else {
            sheet.section("# Detailed Partition Information")
                    .padded("Partition Value:", partition.values().toString());
            sheet.padded("Database:", table.database()).padded("Table:", table.name());
            times(partition.created());
            location(partition.folder());
        }
        parameters(
                partition == null ? "Table Parameters:" : "Partition Parameters:",
                Figures.properties(table, partition, context));
        storage();
        ViewText view = table.view();
        if (view != null && partition == null) {
            sheet.section(table.isView() ? "# View Information" : "# Materialized View Information");
            sheet.padded("Original Query:", view.original()).padded("Expanded Query:", view.expanded());
            if (!table.isView()) {
                sheet.padded("Rewrite Enabled:", "No");
            }
        }
        ConstraintText.describe(table, sheet);
    }

    private Sheet times(long created) {
        DateTimeFormatter format = DateTimeFormatter.ofPattern("EEE MMM dd HH:mm:ss zzz yyyy", Locale.US);
        String time = format.format(
                Instant.ofEpochSecond(created).atZone(context.functions().zone()));
        return sheet.padded("CreateTime:", time).padded("LastAccessTime:", "UNKNOWN");
    }

    private Sheet location(Path folder) {
        return table.isView() ? sheet : sheet.padded("Location:", Locations.uri(folder));
    }

    private void parameters(String title, Map<String, String> parameters) {
        if (!parameters.isEmpty()) {
            sheet.row(title);
            new TreeMap<>(parameters)
                    .forEach((key, value) -> sheet.row("", Sheet.pad(key), Sheet.pad(SqlText.escape(value, "\"\\"))));
        }
    }

    private void storage() {
        StorageFormat format = storage.format();
        sheet.section("# Storage Information").padded("SerDe Library:", table.isView() ? "null" : format.serde());
        sheet.padded("InputFormat:", format.inputFormat()).padded("OutputFormat:", format.outputFormat());
        sheet.padded("Compressed:", "No")
                .padded("Num Buckets:", Integer.toString(storage.bucketing().count()));
        sheet.padded("Bucket Columns:", storage.bucketing().columns().toString())
                .padded("Sort Columns:", ExtendedDescription.sortColumns(storage));
        Skew skew = storage.skew();
        if (skew.storedAsDirectories()) {
            sheet.padded("Stored As SubDirectories:", "Yes");
        }
        if (!skew.columns().isEmpty()) {
            sheet.padded("Skewed Columns:", skew.columns().toString())
                    .padded("Skewed Values:", skew.values().toString());
        }
        parameters("Storage Desc Params:", format.properties());
    }
}
