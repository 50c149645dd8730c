package dev.skep.command.show;

import static java.util.stream.Collectors.joining;

import dev.skep.catalog.Partition;
import dev.skep.catalog.Storage;
import dev.skep.catalog.Table;
import dev.skep.catalog.ViewText;
import dev.skep.command.CommandContext;
import dev.skep.format.StorageFormat;
import dev.skep.storage.Locations;
import dev.skep.type.Field;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What DESCRIBE EXTENDED adds: the table or partition as the Thrift objects of Hive's metastore print themselves. */
record ExtendedDescription(Table table, @Nullable Partition partition, Storage storage, CommandContext context) {
    void addTo(Sheet sheet) {
        String parameters = "parameters:" + Figures.properties(table, partition, context);
        ViewText view = table.view();
        String text = partition == null
                ? struct(
                        "Table",
                        "tableName:" + table.name(),
                        "dbName:" + table.database(),
                        "owner:" + table.owner().name(),
                        "createTime:" + table.created(),
                        "lastAccessTime:0, retention:0",
                        descriptor(table.folder()),
                        "partitionKeys:" + schemas(table.partitionColumns()),
                        parameters,
                        "viewOriginalText:" + (view == null ? null : view.original()),
                        "viewExpandedText:" + (view == null ? null : view.expanded()),
                        "tableType:" + table.kind())
                : struct(
                        "Partition",
                        "values:" + partition.values(),
                        "dbName:" + table.database(),
                        "tableName:" + table.name(),
                        "createTime:" + partition.created(),
                        "lastAccessTime:0",
                        descriptor(partition.folder()),
                        parameters);
        sheet.blank()
                .row(
                        "Detailed " + (partition == null ? "Table" : "Partition") + " Information",
                        SqlText.escape(text, "\\"),
                        "");
        if (!table.constraints().isEmpty()) {
            sheet.row(
                    "Constraints",
                    table.constraints().stream()
                            .map(ConstraintText::declaration)
                            .collect(joining(", ")));
        }
    }

    private String descriptor(Path folder) {
        StorageFormat format = storage.format();
        return struct(
                "sd:StorageDescriptor",
                "cols:" + schemas(storage.columns()),
                "location:" + (table.isView() ? null : Locations.uri(folder)),
                "inputFormat:" + format.inputFormat(),
                "outputFormat:" + format.outputFormat(),
                "compressed:false",
                "numBuckets:" + storage.bucketing().count(),
                struct(
                        "serdeInfo:SerDeInfo",
                        "name:null",
                        "serializationLib:" + format.serde(),
                        "parameters:" + format.properties()),
                "bucketCols:" + storage.bucketing().columns(),
                "sortCols:" + sortColumns(storage),
                "parameters:{}",
                struct(
                        "skewedInfo:SkewedInfo",
                        "skewedColNames:" + storage.skew().columns(),
                        "skewedColValues:" + storage.skew().values(),
                        "skewedColValueLocationMaps:{}"),
                "storedAsSubDirectories:" + storage.skew().storedAsDirectories());
    }

    private List<String> schemas(List<Field> columns) {
        return columns.stream()
                .map(column -> struct(
                        "FieldSchema",
                        "name:" + column.name(),
                        "type:" + column.type(),
                        "comment:" + storage.comments().get(column.name())))
                .toList();
    }

    private static String struct(String name, String... fields) {
        return name + "(" + String.join(", ", fields) + ")";
    }

    static String sortColumns(Storage storage) {
        return storage.bucketing().sortedBy().stream()
                .map(sort -> "Order(col:" + sort.name() + ", order:" + (sort.ascending() ? 1 : 0) + ")")
                .toList()
                .toString();
    }
}
