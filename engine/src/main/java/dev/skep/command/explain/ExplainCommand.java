package dev.skep.command.explain;

import dev.skep.command.Command;
import dev.skep.command.CommandContext;
import dev.skep.command.PlannedQuery;
import dev.skep.command.Result;
import dev.skep.exec.BatchStream;
import dev.skep.syntax.tree.Statement;
import dev.skep.syntax.tree.Statement.Explain.Option;
import java.util.List;
import java.util.Set;

/** EXPLAIN, with any of Hive's modifiers. It changes nothing, even with ANALYZE. */
public record ExplainCommand(Statement.Explain explain, Command explained) implements Command {
    @Override
    public Result run(CommandContext context) {
        return Result.lines("Explain", lines(context));
    }

    @Override
    public void rehearse(CommandContext context) {
        var _ = explained.explain(context);
    }

    private List<String> lines(CommandContext context) {
        Set<Option> options = explain.options();
        List<PlannedQuery> work = explained.explain(context);
        if (options.contains(Option.ANALYZE)) {
            work.forEach(query -> drain(query, context));
        }
        if (options.contains(Option.DEPENDENCY)) {
            return List.of(new Dependencies(context, work).json());
        }
        PlanText plans = new PlanText(context, options.contains(Option.EXTENDED), options.contains(Option.ANALYZE));
        Outline outline;
        if (options.contains(Option.AST)) {
            outline = SyntaxText.tree(explain.statement());
        } else if (options.contains(Option.AUTHORIZATION) || options.contains(Option.LOCKS)) {
            outline = new Dependencies(context, work).outline();
        } else if (options.contains(Option.CBO) || options.contains(Option.LOGICAL)) {
            if (options.contains(Option.FORMATTED)) {
                return List.of(plans.graph(work));
            }
            outline = plans.trees(options.contains(Option.CBO) ? "CBO PLAN:" : "LOGICAL PLAN:", work);
        } else {
            outline = plans.stages(explain.statement(), work);
        }
        return options.contains(Option.FORMATTED) ? List.of(outline.json()) : outline.lines();
    }

    private static void drain(PlannedQuery query, CommandContext context) {
        try (BatchStream rows = context.execution().stream(query.plan())) {
            while (rows.next() != null) {
                // The operators count the rows as they pass.
            }
        }
    }
}
