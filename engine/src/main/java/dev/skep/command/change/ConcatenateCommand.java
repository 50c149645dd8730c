package dev.skep.command.change;

import dev.skep.catalog.Listing;
import dev.skep.catalog.Partition;
import dev.skep.catalog.Snapshot;
import dev.skep.catalog.Table;
import dev.skep.command.Command;
import dev.skep.command.CommandContext;
import dev.skep.command.Result;
import dev.skep.command.ddl.AlterTable;
import dev.skep.command.ddl.PartitionSpecs;
import dev.skep.command.write.PendingWrites;
import dev.skep.command.write.RowAction;
import dev.skep.command.write.TableInsert;
import dev.skep.command.write.Target;
import dev.skep.config.WriteSettings;
import dev.skep.error.SkepException;
import dev.skep.plan.FileScan;
import dev.skep.storage.DataFile;
import dev.skep.syntax.tree.Alteration;
import dev.skep.syntax.tree.PartitionSpec;
import dev.skep.syntax.tree.TableName;
import java.util.List;
import java.util.Locale;

/** ALTER TABLE ... CONCATENATE and COMPACT: the small files of a table or a partition become few large ones. */
public record ConcatenateCommand(AlterTable statement) implements Command {
    @Override
    public Result run(CommandContext context) {
        TableName name = statement.table();
        PartitionSpec partition = statement.partition();
        Table table = Target.writable(name, "join the files of", context);
        if (statement.change() instanceof Alteration.Compact(String kind)) {
            if (!List.of("major", "minor", "rebalance").contains(kind.toLowerCase(Locale.ROOT))) {
                throw SkepException.invalid(
                        name.position(), "COMPACT takes 'major', 'minor' or 'rebalance', not '" + kind + "'");
            }
            if (!table.flag("transactional")) {
                throw SkepException.invalid(name.position(), "COMPACT is for transactional tables. Use CONCATENATE");
            }
        }
        Target target = Target.of(table, partition, false, context);
        if (!target.dynamic().isEmpty()) {
            throw SkepException.invalid(
                    name.position(), "name the partition whose files are to be joined, with PARTITION (...)");
        }
        Listing listing;
        try (Snapshot snapshot = context.catalog().snapshot()) {
            List<Partition> chosen = partition == null
                    ? snapshot.partitions(table)
                    : List.of(PartitionSpecs.one(table, partition, snapshot, context));
            listing = snapshot.list(table, chosen).getFirst();
        }
        long large = context.settings().get(WriteSettings.FILE_BYTES) / 2;
        List<DataFile> small =
                listing.files().stream().filter(file -> file.size() < large).toList();
        if (small.size() > 1) {
            FileScan scan = FileScan.of(table.qualifiedName(), listing.schema(), small, context.columns());
            TableInsert insert = TableInsert.of(
                    new Target(table, listing.partition().values(), false),
                    scan,
                    scan.output(),
                    RowAction.KEEP.literal(),
                    List.of(),
                    context);
            try (PendingWrites pending = new PendingWrites(context)) {
                pending.to(table).rewrite(listing, small);
                return pending.run(List.of(insert));
            }
        }
        return Result.NONE;
    }
}
