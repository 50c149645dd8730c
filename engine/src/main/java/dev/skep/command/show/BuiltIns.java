package dev.skep.command.show;

import dev.skep.command.CommandContext;
import dev.skep.command.Result;
import dev.skep.command.UserFunctions;
import dev.skep.config.Setting;
import dev.skep.config.Settings;
import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.function.Description;
import dev.skep.function.Functions;
import dev.skep.function.user.UserCode;
import dev.skep.function.user.UserFunction;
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
        names.addAll(context.state().userFunctions().temporary().keySet());
        for (String database : context.catalog().databaseNames()) {
            context.catalog().functionNames(database).forEach(name -> names.add(database + "." + name));
        }
        return Result.lines(
                LINES,
                names.stream().filter(NamePattern.of(show.pattern(), "%_")).toList());
    }

    static Result describe(Show.DescribeFunction show, CommandContext context) {
        String name = show.name().toLowerCase(Locale.ROOT);
        UserFunction user = context.state().userFunctions().find(name, context);
        if (user != null) {
            return describe(user, show, context);
        }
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

    private static Result describe(UserFunction function, Show.DescribeFunction show, CommandContext context) {
        List<String> lines = new ArrayList<>(UserCode.load().describe(function, show.name(), show.extended()));
        if (show.extended()) {
            boolean temporary = context.state().userFunctions().temporary().containsKey(function.name());
            lines.add("Function class:" + function.className());
            lines.add("Function type:" + (temporary ? "TEMPORARY" : "PERSISTENT"));
            if (!temporary) {
                UserFunctions.permanent(function.name(), context)
                        .ifPresent(stored -> stored.jars().forEach(jar -> lines.add("Resource:" + jar)));
            }
        }
        return Result.lines(LINES, lines);
    }

    static Result setting(String key) {
        Sheet sheet = new Sheet("default", "type", "desc");
        Setting<?> setting = Settings.declared(key);
        if (setting != null) {
            Object value = setting.defaultValue();
            return sheet.row(
                            value.toString(),
                            value.getClass().getSimpleName().toUpperCase(Locale.ROOT),
                            setting.description())
                    .result();
        }
        if (!key.startsWith("hive.")) {
            throw new SkepException(ErrorCode.NOT_FOUND, "there is no setting '" + key + "'");
        }
        return sheet.row("", "STRING", "Accepted, and has no effect in Skep.").result();
    }
}
