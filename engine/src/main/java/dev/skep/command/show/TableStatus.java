package dev.skep.command.show;

import static java.util.stream.Collectors.joining;

import dev.skep.catalog.Listing;
import dev.skep.catalog.Partition;
import dev.skep.catalog.Snapshot;
import dev.skep.catalog.Table;
import dev.skep.command.CommandContext;
import dev.skep.command.Result;
import dev.skep.command.show.TableReports.ShowTableStatus;
import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.format.StorageFormat;
import dev.skep.storage.DataFile;
import dev.skep.storage.Locations;
import dev.skep.type.ArrayType;
import dev.skep.type.Field;
import dev.skep.type.MapType;
import dev.skep.type.Primitive;
import dev.skep.type.StructType;
import dev.skep.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** SHOW TABLE EXTENDED: the format, the columns and the files of each table whose name fits. */
final class TableStatus {
    private TableStatus() {}

    static Result show(ShowTableStatus show, CommandContext context) {
        List<Table> tables = TableReports.find(show.database(), show.pattern(), context);
        if (show.partition() != null
                && (tables.size() != 1 || !tables.getFirst().name().equalsIgnoreCase(show.pattern()))) {
            throw new SkepException(
                    ErrorCode.NOT_FOUND,
                    show.partition().position(),
                    "PARTITION needs the exact name of a table, not '" + show.pattern() + "'");
        }
        List<String> lines = new ArrayList<>();
        for (Table table : tables) {
            describe(table, TableDescription.partition(table, show.partition(), context), lines, context);
        }
        return Result.lines("tab_name", lines);
    }

    private static void describe(
            Table table, @Nullable Partition partition, List<String> lines, CommandContext context) {
        StorageFormat format = (partition == null ? table.storage() : partition.storage()).format();
        lines.add("tableName:" + table.name());
        lines.add("owner:" + table.owner().name());
        lines.add("location:"
                + (table.isView() ? null : Locations.uri(partition == null ? table.folder() : partition.folder())));
        lines.add("inputformat:" + format.inputFormat());
        lines.add("outputformat:" + format.outputFormat());
        lines.add("columns:" + struct("columns", table.columns()));
        lines.add("partitioned:" + table.isPartitioned());
        lines.add("partitionColumns:"
                + (table.isPartitioned() ? struct("partition_columns", table.partitionColumns()) : ""));
        try (Snapshot snapshot = context.catalog().snapshot()) {
            List<Listing> listings =
                    snapshot.list(table, partition == null ? snapshot.partitions(table) : List.of(partition));
            if (!table.isView() && !listings.isEmpty()) {
                files(
                        listings.stream()
                                .flatMap(listing -> listing.files().stream())
                                .toList(),
                        lines);
            }
        }
        lines.add("");
    }

    private static void files(List<DataFile> files, List<String> lines) {
        var sizes = files.stream().mapToLong(DataFile::size).summaryStatistics();
        lines.add("totalNumberFiles:" + files.size());
        lines.add("totalFileSize:" + sizes.getSum());
        lines.add("maxFileSize:" + (files.isEmpty() ? 0 : sizes.getMax()));
        lines.add("minFileSize:" + (files.isEmpty() ? 0 : sizes.getMin()));
        lines.add("lastAccessTime:0");
        lines.add("lastUpdateTime:"
                + TimeUnit.NANOSECONDS.toMillis(
                        files.stream().mapToLong(DataFile::modifiedNanos).max().orElse(0)));
    }

    private static String struct(String name, List<Field> columns) {
        return columns.stream()
                .map(column -> thrift(column.type()) + " " + column.name())
                .collect(joining(", ", "struct " + name + " { ", "}"));
    }

    /** Hive names types here as Thrift does. */
    private static String thrift(Type type) {
        return switch (type) {
            case ArrayType(Type element) -> "list<" + thrift(element) + ">";
            case MapType(Type key, Type value) -> "map<" + thrift(key) + "," + thrift(value) + ">";
            case StructType(List<Field> fields) ->
                fields.stream()
                        .map(field -> field.name() + ":" + thrift(field.type()))
                        .collect(joining(",", "struct<", ">"));
            case Primitive.BOOLEAN -> "bool";
            case Primitive.TINYINT -> "byte";
            case Primitive.SMALLINT -> "i16";
            case Primitive.INT -> "i32";
            case Primitive.BIGINT -> "i64";
            default -> type.toString();
        };
    }
}
