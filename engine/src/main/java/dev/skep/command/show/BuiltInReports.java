package dev.skep.command.show;

import static dev.skep.syntax.Nodes.identifier;
import static dev.skep.syntax.Nodes.lowerCase;
import static dev.skep.syntax.Nodes.optional;
import static dev.skep.syntax.Nodes.string;
import static dev.skep.syntax.Nodes.unexpected;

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
import dev.skep.syntax.HiveQlParser;
import dev.skep.syntax.HiveQlParser.BuiltInReportContext;
import dev.skep.syntax.HiveQlParser.DescribeFunctionContext;
import dev.skep.syntax.HiveQlParser.ShowConfContext;
import dev.skep.syntax.HiveQlParser.ShowFunctionsContext;
import dev.skep.syntax.Nodes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** What Skep has to say of its own functions and settings. */
public final class BuiltInReports {
    private static final String LINES = "tab_name";

    private BuiltInReports() {}

    public static Report read(BuiltInReportContext report) {
        return switch (report) {
            case ShowFunctionsContext node -> new ShowFunctions(optional(node.pattern(), Nodes::pattern));
            case ShowConfContext node -> new ShowConf(string(node.STRING()));
            case DescribeFunctionContext node -> DescribeFunction.read(node);
            default -> throw unexpected(report);
        };
    }

    record ShowFunctions(@Nullable String pattern) implements Report {
        @Override
        public Result text(CommandContext context) {
            SortedSet<String> names = new TreeSet<>(Functions.names());
            names.addAll(context.state().macros().keySet());
            names.addAll(context.state().userFunctions().temporary().keySet());
            for (String database : context.catalog().databaseNames()) {
                context.catalog().functionNames(database).forEach(name -> names.add(database + "." + name));
            }
            return Result.lines(
                    LINES, names.stream().filter(NamePattern.of(pattern, "%_")).toList());
        }
    }

    record ShowConf(String key) implements Report {
        @Override
        public Result text(CommandContext context) {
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
            return sheet.row("", "STRING", "Accepted, and has no effect in Skep.")
                    .result();
        }
    }

    record DescribeFunction(String name, boolean extended) implements Report {
        static DescribeFunction read(DescribeFunctionContext node) {
            String name = lowerCase(node.function);
            boolean quoted = node.function.getType() == HiveQlParser.STRING
                    || node.function.getType() == HiveQlParser.QUOTED_WORD;
            String database =
                    node.qualifier == null ? "" : identifier(node.qualifier).name() + ".";
            return new DescribeFunction(
                    database + (quoted ? name.substring(1, name.length() - 1) : name),
                    node.getChildCount() == (node.qualifier == null ? 4 : 6));
        }

        @Override
        public Result text(CommandContext context) {
            String name = this.name.toLowerCase(Locale.ROOT);
            UserFunction user = context.state().userFunctions().find(name, context);
            if (user != null) {
                return describe(user, this, context);
            }
            Description function = Functions.describe(name);
            if (function == null) {
                boolean macro = context.state().macros().containsKey(name);
                return Result.lines(
                        LINES,
                        List.of(
                                macro
                                        ? "There is no documentation for function '" + this.name + "'"
                                        : "Function '" + this.name + "' does not exist."));
            }
            List<String> lines = new ArrayList<>(List.of(function.summary()));
            if (extended) {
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
    }

    private static Result describe(UserFunction function, DescribeFunction show, CommandContext context) {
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
}
