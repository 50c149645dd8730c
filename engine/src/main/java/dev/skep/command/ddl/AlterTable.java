package dev.skep.command.ddl;

import dev.skep.catalog.CatalogEditor;
import dev.skep.command.Command;
import dev.skep.command.CommandContext;
import dev.skep.command.change.ConcatenateCommand;
import dev.skep.command.statistics.UpdateStatisticsCommand;
import dev.skep.syntax.tree.Alteration;
import dev.skep.syntax.tree.PartitionSpec;
import dev.skep.syntax.tree.TableName;
import org.jspecify.annotations.Nullable;

/** ALTER TABLE or ALTER VIEW; {@code partition} is the clause before the change, as in PARTITION (...) RENAME. */
public record AlterTable(
        TableName table, boolean view, @Nullable PartitionSpec partition, Alteration change) implements CatalogCommand {
    @Override
    public Command command() {
        return switch (change) {
            case Alteration.UpdateStatistics update -> new UpdateStatisticsCommand(table, partition, update);
            case Alteration.Concatenate _, Alteration.Compact _ -> new ConcatenateCommand(this);
            default -> this;
        };
    }

    @Override
    public void apply(CatalogEditor editor, CommandContext context) {
        new TableAlteration(this, editor, context).run();
    }
}
