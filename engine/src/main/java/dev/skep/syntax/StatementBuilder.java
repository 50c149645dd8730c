package dev.skep.syntax;

import static dev.skep.syntax.Nodes.each;
import static dev.skep.syntax.Nodes.error;
import static dev.skep.syntax.Nodes.identifier;
import static dev.skep.syntax.Nodes.identifiers;
import static dev.skep.syntax.Nodes.keyword;
import static dev.skep.syntax.Nodes.names;
import static dev.skep.syntax.Nodes.optional;
import static dev.skep.syntax.Nodes.optionalString;
import static dev.skep.syntax.Nodes.position;
import static dev.skep.syntax.Nodes.string;
import static dev.skep.syntax.Nodes.tableName;
import static dev.skep.syntax.Nodes.unexpected;

import dev.skep.syntax.HiveQlParser.AnalyzeContext;
import dev.skep.syntax.HiveQlParser.AssignmentsContext;
import dev.skep.syntax.HiveQlParser.CompoundContext;
import dev.skep.syntax.HiveQlParser.DeleteContext;
import dev.skep.syntax.HiveQlParser.DestinationContext;
import dev.skep.syntax.HiveQlParser.ExecuteContext;
import dev.skep.syntax.HiveQlParser.ExplainOptionContext;
import dev.skep.syntax.HiveQlParser.FromFirstContext;
import dev.skep.syntax.HiveQlParser.InsertBranchContext;
import dev.skep.syntax.HiveQlParser.LoadContext;
import dev.skep.syntax.HiveQlParser.MergeClauseContext;
import dev.skep.syntax.HiveQlParser.MergeContext;
import dev.skep.syntax.HiveQlParser.PrepareContext;
import dev.skep.syntax.HiveQlParser.QueryOrInsertContext;
import dev.skep.syntax.HiveQlParser.StatementContext;
import dev.skep.syntax.HiveQlParser.UpdateContext;
import dev.skep.syntax.HiveQlParser.UtilityStatementContext;
import dev.skep.syntax.HiveQlParser.WholeStatementContext;
import dev.skep.syntax.tree.Destination;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Query;
import dev.skep.syntax.tree.Relation;
import dev.skep.syntax.tree.Statement;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.Interval;

/** Builds a whole statement, and itself those that read or change rows. */
final class StatementBuilder {
    private final QueryBuilder queries;
    private final ExpressionBuilder expressions;
    private final UtilityReader utilities;

    StatementBuilder(QueryBuilder queries, UtilityReader utilities) {
        this.utilities = utilities;
        this.queries = queries;
        this.expressions = queries.expressions();
    }

    Statement build(WholeStatementContext node) {
        Statement statement = statement(node.statement());
        if (node.EXPLAIN() == null) {
            return statement;
        }
        Set<Statement.Explain.Option> options = EnumSet.noneOf(Statement.Explain.Option.class);
        for (ExplainOptionContext option : node.explainOption()) {
            options.add(Statement.Explain.Option.valueOf(keyword(option.kind)));
        }
        return new Statement.Explain(options, statement);
    }

    private Statement statement(StatementContext statement) {
        return switch (statement) {
            case QueryOrInsertContext node -> queryOrInsert(node);
            case UtilityStatementContext node -> utilities.read(node.utility(), queries);
            case LoadContext node ->
                new Statement.Load(
                        string(node.path),
                        position(node.path),
                        node.LOCAL() != null,
                        node.OVERWRITE() != null,
                        tableName(node.tableName()),
                        StorageBuilder.optionalPartition(node.partitionSpec()),
                        optionalString(node.inputFormat),
                        optionalString(node.serde));
            case UpdateContext node ->
                new Statement.Update(
                        tableName(node.tableName()),
                        assignments(node.assignments()),
                        optional(node.expression(), expressions::build));
            case DeleteContext node ->
                new Statement.Delete(tableName(node.tableName()), optional(node.expression(), expressions::build));
            case MergeContext node ->
                new Statement.Merge(
                        tableName(node.tableName()),
                        optional(node.identifier(), Nodes::identifier),
                        queries.relations().source(node.source()),
                        expressions.build(node.expression()),
                        mergeClauses(node.mergeClause()));
            case AnalyzeContext node ->
                new Statement.Analyze(
                        tableName(node.tableName()),
                        StorageBuilder.optionalPartition(node.partitionSpec()),
                        node.NOSCAN() != null,
                        node.COLUMNS() != null,
                        identifiers(node.identifiers()));
            case PrepareContext node -> new Statement.Prepare(identifier(node.identifier()), pieces(node.body));
            case ExecuteContext node ->
                new Statement.Execute(
                        identifier(node.identifier()),
                        each(
                                node.signedConstant(),
                                value -> source(value.start, value.start.getStartIndex(), value.stop.getStopIndex())));
            default -> throw unexpected(statement);
        };
    }

    private static List<String> pieces(List<Token> tokens) {
        List<String> pieces = new ArrayList<>();
        int start = tokens.getFirst().getStartIndex();
        for (Token token : tokens) {
            if (token.getType() == HiveQlParser.QUESTION) {
                pieces.add(source(token, start, token.getStartIndex() - 1));
                start = token.getStopIndex() + 1;
            }
        }
        pieces.add(source(tokens.getLast(), start, tokens.getLast().getStopIndex()));
        return pieces;
    }

    /** A stretch of the text that a token is from, both ends included. */
    private static String source(Token token, int first, int last) {
        return token.getInputStream().getText(Interval.of(first, last));
    }

    private Statement queryOrInsert(QueryOrInsertContext node) {
        CompoundContext compound = node.compound();
        if (node.destination() != null) {
            return new Statement.Insert(destination(node.destination()), queries.build(node.with(), compound));
        }
        if (compound.term(0) instanceof FromFirstContext term && term.select() == null) {
            if (!compound.stop.equals(term.stop)) {
                throw error(
                        compound.getChild(ParserRuleContext.class, 1).start,
                        "expected INSERT or the end of the statement");
            }
            return fromFirstInsert(queries.with(node.with()), term);
        }
        return new Statement.Select(queries.build(node.with(), compound));
    }

    private Statement fromFirstInsert(List<Query.Cte> with, FromFirstContext node) {
        Relation source = queries.relations().from(node.from());
        List<InsertBranchContext> branches = node.insertBranch();
        if (branches.size() == 1) {
            InsertBranchContext only = branches.getFirst();
            return new Statement.Insert(destination(only.destination()), queries.branch(with, source, only));
        }
        return new Statement.MultiInsert(
                with,
                source,
                each(
                        branches,
                        branch -> new Statement.Insert(
                                destination(branch.destination()),
                                queries.branch(List.of(), new Relation.InsertSource(), branch))));
    }

    private static Destination destination(DestinationContext node) {
        if (node.DIRECTORY() != null) {
            return new Destination.Directory(
                    string(node.STRING()),
                    node.LOCAL() != null,
                    optional(node.rowFormat(), StorageBuilder::rowFormat),
                    optional(node.storedAs(), StorageBuilder::storedAs),
                    position(node.STRING().getSymbol()));
        }
        if (node.OVERWRITE() != null && node.nameList() != null) {
            throw error(node.nameList().start, "only INSERT INTO takes a list of columns");
        }
        if (node.OVERWRITE() == null && node.ifNotExists() != null) {
            throw error(node.ifNotExists().start, "only INSERT OVERWRITE takes IF NOT EXISTS");
        }
        return new Destination.Table(
                tableName(node.tableName()),
                node.OVERWRITE() != null,
                StorageBuilder.optionalPartition(node.partitionSpec()),
                node.ifNotExists() != null,
                names(node.nameList()),
                node.NAME() != null);
    }

    private List<Statement.Assignment> assignments(AssignmentsContext node) {
        return each(
                node.assignment(),
                assignment -> new Statement.Assignment(
                        identifier(assignment.identifier()), expressions.valueOrDefault(assignment.expression())));
    }

    private List<Statement.MergeClause> mergeClauses(List<MergeClauseContext> clauses) {
        for (int i = 1; i < clauses.size(); i++) {
            if (clauses.get(i - 1).INSERT() != null) {
                throw error(clauses.get(i).start, "WHEN NOT MATCHED comes once, as the last clause");
            }
        }
        return each(clauses, this::mergeClause);
    }

    private Statement.MergeClause mergeClause(MergeClauseContext node) {
        Expression condition = optional(node.expression(), expressions::build);
        if (node.INSERT() != null) {
            return new Statement.MergeClause.Insert(
                    condition, names(node.nameList()), queries.row(node.row()), position(node));
        }
        return node.DELETE() != null
                ? new Statement.MergeClause.Delete(condition, position(node))
                : new Statement.MergeClause.Update(condition, assignments(node.assignments()), position(node));
    }
}
