package dev.skep.command.write;

import dev.skep.catalog.FolderWrite;
import dev.skep.command.CommandContext;
import dev.skep.command.ddl.StorageClauses;
import dev.skep.error.SkepException;
import dev.skep.error.Warnings;
import dev.skep.exec.Execution;
import dev.skep.exec.staged.Writes;
import dev.skep.exec.staged.task.Gate;
import dev.skep.exec.write.Destination;
import dev.skep.exec.write.RowLayout;
import dev.skep.exec.write.WrittenFile;
import dev.skep.expr.Column;
import dev.skep.expr.Columns;
import dev.skep.expr.Expr;
import dev.skep.format.FileSchema;
import dev.skep.format.Formats;
import dev.skep.format.StorageFormat;
import dev.skep.plan.Plan;
import dev.skep.plan.Project;
import dev.skep.storage.Locations;
import dev.skep.syntax.tree.Destination.Directory;
import dev.skep.type.Field;
import dev.skep.type.Primitive;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;

/** INSERT OVERWRITE DIRECTORY. */
record DirectoryWrite(Plan plan, Path folder, FileSchema schema) implements Write {
    static DirectoryWrite of(Directory written, Plan query, CommandContext context) {
        StorageFormat format = StorageClauses.format(written.rowFormat(), written.storedAs(), context.settings());
        List<Field> declared = new ArrayList<>();
        for (Column column : query.output()) {
            // Hive names the columns of such files by their places.
            declared.add(new Field(
                    "_col" + declared.size(), column.type() == Primitive.VOID ? Primitive.STRING : column.type()));
        }
        List<Field> fields = Formats.columns(format, declared);
        if (fields.size() != declared.size()) {
            throw SkepException.invalid(
                    written.position(),
                    "the query has " + declared.size() + " columns, but the format's schema has " + fields.size());
        }
        List<Column> output = new ArrayList<>();
        List<Expr> values = new ArrayList<>();
        for (Field field : fields) {
            values.add(context.analyzer().calls().cast(query.output().get(output.size()), field.type()));
            output.add(context.columns().create(field.name(), field.type()));
        }
        Path folder = written.local()
                ? Locations.local(written.path(), context.settings())
                : Locations.resolve(written.path(), context.settings());
        return new DirectoryWrite(new Project(query, output, values), folder, new FileSchema(format, fields));
    }

    @Override
    public String destination() {
        return folder.toString();
    }

    @Override
    public long stage(Plan optimized, PendingWrites pending) {
        Execution execution = pending.context().execution();
        Into into = new Into(pending.transaction().overwrite(folder), schema, new LongAdder(), execution.warnings());
        Writes.run(optimized, Gate.OPEN, new RowLayout(Columns.types(plan.output()), List.of(), 0), into, execution);
        return into.rows.sum();
    }

    private record Into(FolderWrite write, FileSchema schema, LongAdder rows, Warnings warnings)
            implements Destination {
        @Override
        public Path stage() {
            return write.stage();
        }

        @Override
        public boolean keepsStatistics() {
            return false;
        }

        @Override
        public FileSchema schema(List<@Nullable Object> partition) {
            return schema;
        }

        @Override
        public void damaged(String description) {
            warnings.add(description);
        }

        @Override
        public void add(List<@Nullable Object> partition, WrittenFile file) {
            write.add(file.path(), file.name());
            rows.add(file.rows());
        }
    }
}
