package dev.skep.command.show;

import dev.skep.command.CommandContext;
import dev.skep.command.Result;
import dev.skep.command.UtilityCommand;
import dev.skep.config.TableSettings;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A SHOW or a DESCRIBE. */
public interface Report extends UtilityCommand {
    Result text(CommandContext context);

    /** The answer under {@code hive.ddl.output.format=json}. Null if it is text in either format. */
    default @Nullable Map<String, ?> json(CommandContext context) {
        return null;
    }

    @Override
    default Result run(CommandContext context) {
        Map<String, ?> document =
                context.settings().get(TableSettings.OUTPUT_FORMAT).equalsIgnoreCase("json") ? json(context) : null;
        return document == null ? text(context) : JsonOutput.result(document);
    }

    @Override
    default Effect effect() {
        return Effect.SESSION;
    }
}
