package dev.skep.command.ddl;

import dev.skep.catalog.CatalogEditor;
import dev.skep.catalog.Partition;
import dev.skep.catalog.PartitionNames;
import dev.skep.catalog.Snapshot;
import dev.skep.catalog.Table;
import dev.skep.command.CommandContext;
import dev.skep.config.TableSettings;
import dev.skep.error.ErrorCode;
import dev.skep.error.Position;
import dev.skep.error.SkepException;
import dev.skep.storage.Locations;
import dev.skep.syntax.tree.Alteration;
import dev.skep.syntax.tree.PartitionSpec;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** ADD, DROP, RENAME and EXCHANGE PARTITION. */
final class PartitionChanges {
    private static final List<String> ARCHIVE_SUFFIXES =
            List.of("_INTERMEDIATE_ORIGINAL", "_INTERMEDIATE_ARCHIVED", "_INTERMEDIATE_EXTRACTED");

    private final Table table;
    private final Snapshot snapshot;
    private final CatalogEditor editor;
    private final CommandContext context;

    PartitionChanges(Table table, Snapshot snapshot, CatalogEditor editor, CommandContext context) {
        this.table = table;
        this.snapshot = snapshot;
        this.editor = editor;
        this.context = context;
    }

    void add(Alteration.AddPartitions statement) {
        Map<String, Partition> added = new LinkedHashMap<>();
        for (Alteration.NewPartition wanted : statement.partitions()) {
            Partition partition = Partition.of(table, newName(wanted.spec()));
            if (added.containsKey(partition.name())
                    || snapshot.partition(table, partition.name()).isPresent()) {
                if (statement.ifNotExists()) {
                    continue;
                }
                throw exists(table, partition.name(), wanted.spec());
            }
            if (wanted.location() != null && table.isView()) {
                throw SkepException.invalid(wanted.spec().position(), "a partition of a view has no LOCATION");
            }
            added.put(
                    partition.name(),
                    wanted.location() == null ? partition : partition.withFolder(folder(wanted.location())));
        }
        editor.add(table, List.copyOf(added.values()));
    }

    /** Unlike a table's, and as in Hive, a partition's relative location starts at the table's folder. */
    private Path folder(String location) {
        Path folder = Locations.resolve(table.folder(), location, context.settings());
        if (!location.startsWith("/") && !location.contains(":") && !Files.exists(folder)) {
            context.warnings()
                    .add(
                            "the partition's LOCATION is the new folder " + folder
                                    + ", as a relative path starts at the table's folder. For files that lie elsewhere, give an absolute path");
        }
        return folder;
    }

    private String newName(PartitionSpec spec) {
        String name = PartitionSpecs.name(table, spec, context);
        String reserved = context.settings().get(TableSettings.DEFAULT_PARTITION);
        if (PartitionNames.values(name).stream().anyMatch(value -> value.contains(reserved))) {
            throw SkepException.invalid(
                    spec.position(), "'" + reserved + "' is reserved for rows whose partition value is NULL or empty");
        }
        for (String value : PartitionNames.values(name)) {
            if (ARCHIVE_SUFFIXES.stream().anyMatch(value::endsWith)) {
                throw SkepException.invalid(
                        spec.position(), "Hive would take '" + value + "' for a folder that ARCHIVE has left behind");
            }
        }
        return name;
    }

    void drop(Alteration.DropPartitions statement) {
        Map<String, Partition> dropped = new LinkedHashMap<>();
        for (PartitionSpec spec : statement.partitions()) {
            if (spec.entries().stream().anyMatch(entry -> entry.value() == null)) {
                throw SkepException.invalid(spec.position(), "each column in DROP PARTITION needs a value");
            }
            List<Partition> found = PartitionFilter.matching(table, spec, snapshot, context);
            if (found.isEmpty() && !NameRules.ignoresMissing(statement.ifExists(), context)) {
                throw PartitionSpecs.notFound(table, spec);
            }
            found.forEach(partition -> dropped.put(partition.name(), partition));
        }
        editor.drop(table, List.copyOf(dropped.values()), statement.purge());
    }

    void rename(PartitionSpec from, PartitionSpec to) {
        Partition before = PartitionSpecs.one(table, from, snapshot, context);
        String name = newName(to);
        if (snapshot.partition(table, name).isPresent()) {
            throw exists(table, name, to);
        }
        boolean filesFollow =
                table.kind() == Table.Kind.MANAGED_TABLE && before.folder().startsWith(table.folder());
        editor.move(
                table,
                before,
                table,
                before.withName(name).withFolder(filesFollow ? table.folder().resolve(name) : before.folder()));
    }

    void exchange(Alteration.ExchangePartition statement) {
        Table source = context.table(statement.source());
        Position position = statement.source().position();
        ObjectKind.TABLE.require(source, statement.source());
        if (source.flag(PropertyRules.TRANSACTIONAL) || table.flag(PropertyRules.TRANSACTIONAL)) {
            throw SkepException.invalid(
                    position, "a transactional table cannot exchange partitions. Use INSERT OVERWRITE");
        }
        if (!source.columns().equals(table.columns())
                || !source.partitionColumns().equals(table.partitionColumns())
                || source.isTemporary() != table.isTemporary()) {
            throw SkepException.invalid(
                    position,
                    "the two tables need the same columns and partition columns, and to be both temporary or both not");
        }
        PartitionSpecs.checkLeading(table, statement.spec());
        List<Partition> moved = PartitionSpecs.existing(source, statement.spec(), snapshot, context);
        List<Partition> present = PartitionSpecs.matching(table, statement.spec(), snapshot, context);
        if (!present.isEmpty()) {
            throw exists(table, present.getFirst().name(), statement.spec());
        }
        for (Partition partition : moved) {
            editor.move(
                    source,
                    partition,
                    table,
                    partition.withFolder(table.folder().resolve(partition.name())));
        }
    }

    private static SkepException exists(Table table, String name, PartitionSpec spec) {
        return new SkepException(
                ErrorCode.ALREADY_EXISTS,
                spec.position(),
                "table '" + table.name() + "' already has the partition " + name);
    }
}
