package dev.skep.command.ddl;

import static dev.skep.syntax.Nodes.each;
import static dev.skep.syntax.Nodes.position;
import static dev.skep.syntax.Nodes.tableName;
import static java.util.stream.Collectors.joining;

import dev.skep.catalog.CatalogEditor;
import dev.skep.catalog.Partition;
import dev.skep.catalog.Snapshot;
import dev.skep.catalog.Table;
import dev.skep.command.CommandContext;
import dev.skep.syntax.HiveQlParser.MsckContext;
import dev.skep.syntax.StorageBuilder;
import dev.skep.syntax.tree.PartitionSpec;
import dev.skep.syntax.tree.TableName;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * MSCK: compares a table's partitions with its folders and, with REPAIR, makes them agree. With no ADD, DROP or SYNC
 * PARTITIONS it adds.
 */
record Msck(TableName name, boolean repair, boolean add, boolean drop, List<PartitionSpec> specs)
        implements CatalogCommand {
    private static final int NAMES_SHOWN = 20;

    static Msck read(MsckContext node) {
        List<PartitionSpec> partitions = new ArrayList<>();
        if (node.partitionSpec() != null) {
            partitions.add(StorageBuilder.partitionFilter(node.partitionSpec()));
        } else if (node.LPAREN() != null) {
            partitions.add(new PartitionSpec(each(node.partitionEntry(), StorageBuilder::entry), position(node)));
        }
        return new Msck(
                tableName(node.tableName()),
                node.REPAIR() != null,
                node.DROP() == null,
                node.DROP() != null || node.SYNC() != null,
                partitions);
    }

    @Override
    public void apply(CatalogEditor editor, CommandContext context) {
        Table table = context.table(name);
        if (table.isView()) {
            ObjectKind.TABLE.require(table, name);
        }
        if (!table.isPartitioned()) {
            return;
        }
        List<Partition> known;
        try (Snapshot snapshot = context.catalog().snapshot()) {
            known = snapshot.partitions(table);
        }
        Set<String> names = known.stream().map(Partition::name).collect(Collectors.toSet());
        Set<Path> folders = known.stream().map(Partition::folder).collect(Collectors.toSet());
        List<Partition> found = PartitionFolders.find(table, context);
        Set<Path> present = found.stream().map(Partition::folder).collect(Collectors.toSet());
        List<Partition> unknown = chosen(table, found, context).stream()
                .filter(partition -> !names.contains(partition.name()) && !folders.contains(partition.folder()))
                .toList();
        List<Partition> missing = chosen(table, known, context).stream()
                .filter(partition -> !present.contains(partition.folder()) && Files.notExists(partition.folder()))
                .toList();
        if (!repair) {
            report("folders that are not partitions yet", unknown, context);
            report("partitions whose folder is missing", missing, context);
        }
        if (repair && drop) {
            editor.drop(table, missing, false);
        }
        if (repair && add) {
            editor.add(table, unknown);
        }
    }

    private List<Partition> chosen(Table table, List<Partition> partitions, CommandContext context) {
        PartitionFilter filter = new PartitionFilter(table, context);
        return specs.isEmpty()
                ? partitions
                : specs.stream()
                        .flatMap(spec -> filter.comparing(partitions, spec.entries()).stream())
                        .distinct()
                        .toList();
    }

    private static void report(String what, List<Partition> partitions, CommandContext context) {
        if (!partitions.isEmpty()) {
            String first =
                    partitions.stream().limit(NAMES_SHOWN).map(Partition::name).collect(joining(", "));
            context.warnings()
                    .add(what + " (" + partitions.size() + "): " + first
                            + (partitions.size() > NAMES_SHOWN ? ", ..." : ""));
        }
    }
}
