package dev.skep.command;

import static dev.skep.syntax.Nodes.unexpected;

import dev.skep.command.change.MergeCommand;
import dev.skep.command.change.UpdateCommand;
import dev.skep.command.ddl.DatabaseCommands;
import dev.skep.command.ddl.FunctionCommands;
import dev.skep.command.ddl.MacroCommands;
import dev.skep.command.ddl.TableCommands;
import dev.skep.command.ddl.ViewCommands;
import dev.skep.command.dfs.DfsCommand;
import dev.skep.command.explain.ExplainCommand;
import dev.skep.command.load.LoadCommand;
import dev.skep.command.show.BuiltInReports;
import dev.skep.command.show.DatabaseReports;
import dev.skep.command.show.TableReports;
import dev.skep.command.statistics.AnalyzeCommand;
import dev.skep.command.write.InsertCommand;
import dev.skep.error.SkepException;
import dev.skep.syntax.HiveQlParser.BuiltInReportContext;
import dev.skep.syntax.HiveQlParser.DatabaseCommandContext;
import dev.skep.syntax.HiveQlParser.DatabaseReportContext;
import dev.skep.syntax.HiveQlParser.FunctionCommandContext;
import dev.skep.syntax.HiveQlParser.MacroCommandContext;
import dev.skep.syntax.HiveQlParser.TableCommandContext;
import dev.skep.syntax.HiveQlParser.TableReportContext;
import dev.skep.syntax.HiveQlParser.UtilityContext;
import dev.skep.syntax.HiveQlParser.ViewCommandContext;
import dev.skep.syntax.Parser;
import dev.skep.syntax.QueryBuilder;
import dev.skep.syntax.tree.Statement;
import java.util.List;

/** The way from a statement's text to its command. */
public final class Commands {
    private Commands() {}

    /** See {@link Parser#parse}. */
    public static Statement parse(String text, boolean standardQuotes) {
        return Parser.parse(text, standardQuotes, Commands::utility);
    }

    private static Statement.Utility utility(UtilityContext utility, QueryBuilder queries) {
        return switch (utility.getChild(0)) {
            case DatabaseCommandContext node -> DatabaseCommands.read(node, queries);
            case TableCommandContext node -> TableCommands.read(node, queries);
            case ViewCommandContext node -> ViewCommands.read(node, queries);
            case FunctionCommandContext node -> FunctionCommands.read(node);
            case MacroCommandContext node -> MacroCommands.read(node, queries);
            case DatabaseReportContext node -> DatabaseReports.read(node);
            case TableReportContext node -> TableReports.read(node, queries);
            case BuiltInReportContext node -> BuiltInReports.read(node);
            default -> throw unexpected(utility);
        };
    }

    public static Command of(Statement statement) {
        return switch (statement) {
            case Statement.Select select -> new QueryCommand(select.query());
            case Statement.Explain explain -> new ExplainCommand(explain, of(explain.statement()));
            case Statement.Prepare prepare -> new PreparedStatements.Prepare(prepare);
            case Statement.Execute execute -> new PreparedStatements.Execute(execute);
            case Statement.Resource resource -> new ResourceCommand(resource);
            case Statement.Dfs dfs -> new DfsCommand(dfs.words());
            case Statement.Unsupported(String feature) -> throw SkepException.notSupported(feature);

            case Statement.Utility utility -> ((UtilityCommand) utility).command();
            case Statement.Insert insert -> new InsertCommand(insert);
            case Statement.MultiInsert insert -> new InsertCommand(insert);
            case Statement.Load load -> new LoadCommand(load);
            case Statement.Analyze analyze -> new AnalyzeCommand(analyze);
            case Statement.Update update -> new UpdateCommand(update.table(), update.assignments(), update.where());
            case Statement.Delete delete -> new UpdateCommand(delete.table(), List.of(), delete.where());
            case Statement.Merge merge -> new MergeCommand(merge);
        };
    }
}
