package dev.skep.syntax.tree;

import dev.skep.error.Position;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One statement. */
public sealed interface Statement {
    /** The kind of statement in words, such as "Create Table". */
    default String title() {
        return getClass().getSimpleName().replaceAll("(?<=.)(?=[A-Z])", " ");
    }

    /** A query whose rows go to the client. */
    record Select(Query query) implements Statement {}

    /** An INSERT with one destination, in whichever order its clauses were written. */
    record Insert(Destination destination, Query query) implements Statement {}

    /** FROM source INSERT ... INSERT ...; each branch's query reads {@link Relation.InsertSource}. */
    record MultiInsert(List<Query.Cte> with, Relation source, List<Insert> branches) implements Statement {}

    /** LOAD DATA. The input format and SerDe are those of its optional INPUTFORMAT clause. */
    record Load(
            String path,
            Position pathPosition,
            boolean local,
            boolean overwrite,
            TableName table,
            @Nullable PartitionSpec partition,
            @Nullable String inputFormat,
            @Nullable String serde)
            implements Statement {}

    /** {@code column = value} in a SET clause; the value may be {@link Expression.Default}. */
    record Assignment(Identifier column, Expression value) {}

    record Update(
            TableName table,
            List<Assignment> assignments,
            @Nullable Expression where) implements Statement {}

    record Delete(TableName table, @Nullable Expression where) implements Statement {}

    record Merge(TableName table, @Nullable Identifier alias, Relation source, Expression on, List<MergeClause> clauses)
            implements Statement {}

    /** A WHEN clause of MERGE. */
    sealed interface MergeClause {
        /** What follows AND, if anything. */
        @Nullable
        Expression condition();

        Position position();

        record Update(@Nullable Expression condition, List<Assignment> assignments, Position position)
                implements MergeClause {}

        record Delete(@Nullable Expression condition, Position position) implements MergeClause {}

        record Insert(
                @Nullable Expression condition, List<Identifier> columns, List<Expression> values, Position position)
                implements MergeClause {}
    }

    /** ANALYZE TABLE; with {@code forColumns}, no {@code columns} means all of them. */
    record Analyze(
            TableName table,
            @Nullable PartitionSpec partition,
            boolean noScan,
            boolean forColumns,
            List<Identifier> columns)
            implements Statement {}

    /** EXPLAIN. The words that only qualify VECTORIZATION or CBO are not kept. */
    record Explain(Set<Option> options, Statement statement) implements Statement {
        public enum Option {
            EXTENDED,
            FORMATTED,
            DEPENDENCY,
            CBO,
            LOGICAL,
            AUTHORIZATION,
            ANALYZE,
            REOPTIMIZATION,
            LOCKS,
            AST,
            VECTORIZATION,
            DEBUG,
            DDL,
            REWRITE
        }
    }

    /** PREPARE; the pieces are the statement's text before, between and after its question marks. */
    record Prepare(Identifier name, List<String> pieces) implements Statement {}

    /** EXECUTE; each value is the text of one constant. */
    record Execute(Identifier name, List<String> values) implements Statement {}

    /** A statement that defines or describes something. No pass works on it as a whole, so its command is its record. */
    non-sealed interface Utility extends Statement {}

    /** ADD, DELETE or LIST of FILE, JAR or ARCHIVE resources. */
    record Resource(Action action, Kind kind, List<String> paths) implements Statement {
        public enum Action {
            ADD,
            DELETE,
            LIST
        }

        public enum Kind {
            FILE,
            JAR,
            ARCHIVE
        }
    }

    /** A command of Hadoop's file shell, such as {@code -ls /data}. */
    record Dfs(List<String> words) implements Statement {}

    /** A statement of Hive's that Skep does not have; {@code feature} is its first words, such as "GRANT". */
    record Unsupported(String feature) implements Statement {}
}
