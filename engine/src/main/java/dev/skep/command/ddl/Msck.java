package dev.skep.command.ddl;

import static java.util.stream.Collectors.joining;

import dev.skep.catalog.CatalogEditor;
import dev.skep.catalog.Partition;
import dev.skep.catalog.Snapshot;
import dev.skep.catalog.Table;
import dev.skep.command.CommandContext;
import dev.skep.syntax.tree.Definition;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** MSCK: compares a table's partitions with its folders and, with REPAIR, makes them agree. */
final class Msck {
    private static final int NAMES_SHOWN = 20;

    private Msck() {}

    static void run(Definition.Msck statement, CatalogEditor editor, CommandContext context) {
        Table table = context.table(statement.table());
        if (table.isView()) {
            ObjectKind.TABLE.require(table, statement.table());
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
        List<Partition> unknown = chosen(statement, table, found, context).stream()
                .filter(partition -> !names.contains(partition.name()) && !folders.contains(partition.folder()))
                .toList();
        List<Partition> missing = chosen(statement, table, known, context).stream()
                .filter(partition -> !present.contains(partition.folder()) && Files.notExists(partition.folder()))
                .toList();
        if (!statement.repair()) {
            report("folders that are not partitions yet", unknown, context);
            report("partitions whose folder is missing", missing, context);
        }
        if (statement.repair() && statement.drop()) {
            editor.drop(table, missing, false);
        }
        if (statement.repair() && statement.add()) {
            editor.add(table, unknown);
        }
    }

    private static List<Partition> chosen(
            Definition.Msck statement, Table table, List<Partition> partitions, CommandContext context) {
        PartitionFilter filter = new PartitionFilter(table, context);
        return statement.partitions().isEmpty()
                ? partitions
                : statement.partitions().stream()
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
