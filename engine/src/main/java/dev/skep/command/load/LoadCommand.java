package dev.skep.command.load;

import dev.skep.catalog.Table;
import dev.skep.command.Command;
import dev.skep.command.CommandContext;
import dev.skep.command.PlannedQuery;
import dev.skep.command.Result;
import dev.skep.command.write.ColumnMapping;
import dev.skep.command.write.PendingWrites;
import dev.skep.command.write.TableInsert;
import dev.skep.command.write.Target;
import dev.skep.error.SkepException;
import dev.skep.format.FileSchema;
import dev.skep.format.Formats;
import dev.skep.format.StorageFormat;
import dev.skep.plan.FileScan;
import dev.skep.storage.DataFile;
import dev.skep.storage.Locations;
import dev.skep.syntax.tree.Statement;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** LOAD DATA. Files go in as they are if they can; otherwise their rows are dealt to partitions and buckets. */
public record LoadCommand(Statement.Load statement) implements Command {
    @Override
    public Result run(CommandContext context) {
        Target target = target(context);
        List<DataFile> sources = sources(context);
        try (PendingWrites pending = new PendingWrites(context)) {
            if (needsDealing(target, sources)) {
                return pending.run(List.of(dealing(target, sources, context)));
            }
            if (!statement.local()) {
                pending.transaction().checkMayTakeFrom(path(context));
            }
            long rows = new FileIntake(target, statement.local(), pending).add(sources);
            pending.commit();
            return Result.changed(rows);
        }
    }

    @Override
    public List<PlannedQuery> explain(CommandContext context) {
        Target target = target(context);
        List<DataFile> sources = sources(context);
        return needsDealing(target, sources)
                ? PendingWrites.explain(List.of(dealing(target, sources, context)), context)
                : List.of();
    }

    private Target target(CommandContext context) {
        Table table = Target.writable(statement.table(), "load into", context);
        if (table.storage().skew().storedAsDirectories()) {
            throw SkepException.invalid(
                    statement.table().position(), "a table STORED AS DIRECTORIES cannot be loaded. Use INSERT");
        }
        return Target.of(table, statement.partition(), statement.overwrite(), context);
    }

    private List<DataFile> sources(CommandContext context) {
        try {
            return Sources.of(path(context));
        } catch (SkepException e) {
            throw e.at(statement.pathPosition());
        }
    }

    private Path path(CommandContext context) {
        return statement.local()
                ? Locations.local(statement.path(), context.settings())
                : Locations.resolve(statement.path(), context.settings());
    }

    private boolean needsDealing(Target target, List<DataFile> sources) {
        if (!target.dynamic().isEmpty() || statement.inputFormat() != null) {
            return true;
        }
        if (!target.table().bucketing().isBucketed()) {
            return false;
        }
        Pattern bucketName = Pattern.compile("(\\d{1,9})_\\d+(_copy_\\d+)*(\\..*)?");
        for (DataFile file : sources) {
            Matcher name = bucketName.matcher(file.name());
            if (!name.matches()
                    || Integer.parseInt(name.group(1))
                            >= target.table().bucketing().count()) {
                return true;
            }
        }
        return false;
    }

    /** Reads the files as a table that has the partition columns after the others. The files stay where they are. */
    private TableInsert dealing(Target target, List<DataFile> sources, CommandContext context) {
        StorageFormat stored = target.table().schema().format();
        StorageFormat format = new StorageFormat(
                Objects.requireNonNullElse(statement.serde(), stored.serde()),
                Objects.requireNonNullElse(statement.inputFormat(), stored.inputFormat()),
                stored.outputFormat(),
                stored.properties());
        FileSchema schema = new FileSchema(format, Formats.columns(format, target.columns()));
        FileIntake.checkFormat(sources, schema, context);
        FileScan scan = FileScan.of(statement.path(), schema, sources, context.columns());
        ColumnMapping mapping = ColumnMapping.of(target, List.of(), context);
        return TableInsert.of(target, scan, mapping.row(scan.output(), statement.pathPosition()), context);
    }
}
