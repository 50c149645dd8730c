package dev.skep.command.show;

import dev.skep.command.CommandContext;
import dev.skep.command.Result;
import dev.skep.config.Setting;
import dev.skep.config.Settings;
import dev.skep.function.Description;
import dev.skep.function.Functions;
import dev.skep.syntax.tree.Show;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SortedSet;
import java.util.TreeSet;

/** What Skep has to say of its own functions and settings. */
final class BuiltIns {
    private static final String LINES = "tab_name";

    private BuiltIns() {}

    static Result functions(Show.Functions show, CommandContext context) {
        SortedSet<String> names = new TreeSet<>(Functions.names());
        names.addAll(context.state().macros().keySet());
        return Result.lines(
                LINES,
                names.stream().filter(NamePattern.of(show.pattern(), "%_")).toList());
    }

    static Result describe(Show.DescribeFunction show, CommandContext context) {
        String name = show.name().toLowerCase(Locale.ROOT);
        Description function = Functions.describe(name);
        if (function == null) {
            boolean macro = context.state().macros().containsKey(name);
            return Result.lines(
                    LINES,
                    List.of(
                            macro
                                    ? "There is no documentation for function '" + show.name() + "'"
                                    : "Function '" + show.name() + "' does not exist."));
        }
        List<String> lines = new ArrayList<>(List.of(function.summary()));
        if (show.extended()) {
            List<String> synonyms = function.names().stream()
                    .filter(other -> !other.equals(name))
                    .sorted()
                    .toList();
            if (!synonyms.isEmpty()) {
                lines.add("Synonyms: " + String.join(", ", synonyms));
            }
            lines.add("Example:");
            lines.add("  > " + function.query() + ";");
            function.gives().lines().forEach(row -> lines.add("  " + row));
            lines.add("Function type:BUILTIN");
        }
        return Result.lines(LINES, lines);
    }

    static Result setting(String key) {
        Sheet sheet = new Sheet("default", "type", "desc");
        for (Setting<?> setting : Settings.declared()) {
            if (setting.key().equals(key) || setting.aliases().contains(key)) {
                Object value = setting.defaultValue();
                return sheet.row(
                                value.toString(),
                                value.getClass().getSimpleName().toUpperCase(Locale.ROOT),
                                setting.description())
                        .result();
            }
        }
        return sheet.row("", "STRING", "Accepted, and has no effect in Skep.").result();
    }
}
