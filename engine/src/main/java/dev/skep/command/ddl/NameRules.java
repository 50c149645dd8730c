package dev.skep.command.ddl;

import dev.skep.command.CommandContext;
import dev.skep.config.TableSettings;
import dev.skep.error.Position;
import dev.skep.error.SkepException;

/** The rules for the names in CREATE and DROP, which settings can change. */
final class NameRules {
    private NameRules() {}

    /** Hive's rule for the names of databases and tables. */
    static void checkName(String name, Position position, CommandContext context) {
        if (!context.settings().get(TableSettings.SPECIAL_CHARACTERS) && !name.matches("\\w+")) {
            throw SkepException.invalid(
                    position, "'" + name + "' is not a valid name: use letters, digits and underscores");
        }
        if (name.isEmpty() || name.chars().anyMatch(c -> c < ' ' || c > '~' || c == '.')) {
            throw SkepException.invalid(
                    position, "'" + name + "' is not a valid name: use printable ASCII characters other than '.'");
        }
    }

    /** Whether to pass over something that a DROP does not find. */
    static boolean ignoresMissing(boolean ifExists, CommandContext context) {
        return ifExists || context.settings().get(TableSettings.DROP_IGNORES_MISSING);
    }
}
