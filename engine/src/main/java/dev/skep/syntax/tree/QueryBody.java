package dev.skep.syntax.tree;

import dev.skep.error.Position;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The part of a query that makes its rows. */
public sealed interface QueryBody permits Query, QueryBody.Select, QueryBody.Values, QueryBody.SetOperation {
    Position position();

    /**
     * SELECT and its clauses.
     *
     * @param items the select list, or the inputs of the script if there is a transform
     */
    record Select(
            List<Hint> hints,
            boolean distinct,
            List<Item> items,
            @Nullable Transform transform,
            @Nullable Relation from,
            @Nullable Expression where,
            @Nullable GroupBy groupBy,
            @Nullable Expression having,
            List<Window.Named> windows,
            @Nullable Expression qualify,
            Position position)
            implements QueryBody {}

    /** VALUES. Only items of the first row may have aliases, and {@code names} has an entry for each of them. */
    record Values(List<List<Expression>> rows, List<@Nullable Identifier> names, Position position)
            implements QueryBody {}

    /** A run of one set operator, applied from left to right. */
    record SetOperation(SetOperator operator, boolean all, List<QueryBody> inputs, Position position)
            implements QueryBody {}

    enum SetOperator {
        UNION,
        INTERSECT,
        EXCEPT
    }

    /** An item of a select list. Only a table function takes several aliases. */
    record Item(Expression expression, List<Identifier> aliases) {}

    /** A hint such as MAPJOIN(a, b), all in lower case. */
    record Hint(String name, List<String> arguments) {}

    /**
     * GROUP BY.
     *
     * @param keys the expressions listed before or without GROUPING SETS
     * @param sets those of GROUPING SETS
     */
    record GroupBy(Kind kind, List<Expression> keys, List<List<Expression>> sets, Position position) {
        public enum Kind {
            PLAIN,
            ROLLUP,
            CUBE,
            SETS
        }
    }

    /** TRANSFORM, MAP or REDUCE ... USING; {@code columns} is empty without AS. */
    record Transform(
            String command,
            @Nullable RowFormat inputFormat,
            @Nullable String recordWriter,
            List<ColumnDefinition> columns,
            @Nullable RowFormat outputFormat,
            @Nullable String recordReader,
            Position position) {}
}
