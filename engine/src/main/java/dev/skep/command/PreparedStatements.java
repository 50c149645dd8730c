package dev.skep.command;

import dev.skep.config.LanguageSettings;
import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.error.Spelling;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.Statement;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** PREPARE and EXECUTE. The statement is planned anew with each set of constants, so that they prune and skip. */
public final class PreparedStatements {
    private PreparedStatements() {}

    record Prepare(Statement.Prepare statement) implements Command {
        @Override
        public Result run(CommandContext context) {
            if (context.state().prepared().containsKey(statement.name().name())) {
                throw new SkepException(
                        ErrorCode.ALREADY_EXISTS,
                        statement.name().position(),
                        "statement '" + statement.name().name() + "' is already prepared");
            }
            var _ = explain(context);
            context.state().prepared().put(statement.name().name(), statement.pieces());
            return Result.NONE;
        }

        @Override
        public void rehearse(CommandContext context) {
            run(context).close();
        }

        @Override
        public List<PlannedQuery> explain(CommandContext context) {
            return at(
                    statement.name(),
                    () -> Commands.of(statementOf(statement, context)).explain(context));
        }
    }

    record Execute(Statement.Execute statement) implements Command {
        @Override
        public Result run(CommandContext context) {
            return at(
                    statement.name(),
                    () -> Commands.of(statementOf(statement, context)).run(context));
        }

        @Override
        public List<PlannedQuery> explain(CommandContext context) {
            return at(
                    statement.name(),
                    () -> Commands.of(statementOf(statement, context)).explain(context));
        }
    }

    /** The statement that is being prepared, with NULL for each parameter. */
    public static Statement statementOf(Statement.Prepare prepare, CommandContext context) {
        List<String> nulls = Collections.nCopies(prepare.pieces().size() - 1, "NULL");
        return at(prepare.name(), () -> parse(prepare.pieces(), nulls, context));
    }

    /** The statement that an EXECUTE stands for. */
    public static Statement statementOf(Statement.Execute execute, CommandContext context) {
        Map<String, List<String>> prepared = context.state().prepared();
        String name = execute.name().name();
        List<String> pieces = prepared.get(name);
        if (pieces == null) {
            throw new SkepException(
                    ErrorCode.NOT_FOUND,
                    execute.name().position(),
                    "no statement '" + name + "' is prepared" + Spelling.didYouMean(name, prepared.keySet()));
        }
        return at(execute.name(), () -> parse(pieces, execute.values(), context));
    }

    private static Statement parse(List<String> pieces, List<String> values, CommandContext context) {
        if (values.size() != pieces.size() - 1) {
            throw SkepException.invalid(
                    "the statement has " + (pieces.size() - 1) + " parameters, but USING gives " + values.size());
        }
        StringBuilder text = new StringBuilder(pieces.getFirst());
        for (int i = 0; i < values.size(); i++) {
            // The blanks keep a constant apart from its neighbours: 1-? with -1 must not begin a comment.
            text.append(' ').append(values.get(i)).append(' ').append(pieces.get(i + 1));
        }
        Statement statement = Commands.parse(text.toString(), LanguageSettings.standardQuotes(context.settings()));
        if (!(statement instanceof Statement.Select
                || statement instanceof Statement.Insert
                || statement instanceof Statement.MultiInsert)) {
            throw SkepException.invalid("only a query or an INSERT can be prepared");
        }
        return statement;
    }

    /** A place in the filled text would mean nothing in the statement that the user sees. */
    private static <T> T at(Identifier name, Supplier<T> work) {
        try {
            return work.get();
        } catch (SkepException e) {
            throw e.movedTo(name.position());
        }
    }
}
