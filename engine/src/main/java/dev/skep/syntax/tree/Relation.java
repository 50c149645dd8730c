package dev.skep.syntax.tree;

import dev.skep.error.Position;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Something that a FROM clause reads. */
public sealed interface Relation {
    /** A table, view or common table expression; {@code properties} override the table's for this scan. */
    record Table(
            TableName name,
            Map<String, String> properties,
            @Nullable Sample sample,
            @Nullable Identifier alias) implements Relation {}

    /** FROM 'path': a file, or a folder of files. */
    record Files(String path, @Nullable Identifier alias, Position position) implements Relation {}

    /** A query or VALUES list, with new names for its first columns. */
    record Subquery(Query query, Identifier alias, List<Identifier> columns) implements Relation {}

    /** A join, with an ON condition, USING columns or neither. A comma is an INNER join with neither. */
    record Join(
            JoinKind kind,
            Relation left,
            Relation right,
            @Nullable Expression on,
            List<Identifier> using,
            Position position)
            implements Relation {}

    enum JoinKind {
        INNER,
        LEFT,
        RIGHT,
        FULL,
        SEMI,
        ANTI
    }

    record LateralView(
            Relation input, boolean outer, Expression.Call function, Identifier alias, List<Identifier> columns)
            implements Relation {}

    /** UNIQUEJOIN: each input is joined on its keys, and the rows of a preserved one are all kept. */
    record UniqueJoin(List<Input> inputs, Position position) implements Relation {
        public record Input(Table table, boolean preserved, List<Expression> keys) {}
    }

    /** A partitioned table function, such as {@code noop(ON t PARTITION BY a ORDER BY b)}. */
    record PartitionedFunction(
            Identifier name,
            Relation input,
            List<Expression> partitionBy,
            List<Query.SortItem> orderBy,
            List<Expression> arguments,
            @Nullable Identifier alias)
            implements Relation {}

    /** The FROM clause that the branches of a multi-table INSERT share. */
    record InsertSource() implements Relation {}

    /** A TABLESAMPLE clause. */
    sealed interface Sample {
        /** BUCKET x OUT OF y, where x counts from 1; {@code on} is empty for the table's bucket columns. */
        record Bucket(int bucket, int outOf, List<Expression> on, Position position) implements Sample {}

        record Rows(long count) implements Sample {}

        record Percent(double percent, Position position) implements Sample {}

        record Bytes(long count) implements Sample {}
    }
}
