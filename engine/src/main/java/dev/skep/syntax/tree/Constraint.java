package dev.skep.syntax.tree;

import dev.skep.error.Position;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A constraint, written either on a column or on the table.
 *
 * @param columns those that it is on; empty for a table's CHECK
 * @param enabled ENABLE or ENFORCED, DISABLE or NOT ENFORCED; null, like the next two, if not written
 */
public record Constraint(
        @Nullable Identifier name,
        Rule rule,
        List<Identifier> columns,
        @Nullable Boolean enabled,
        @Nullable Boolean validated,
        @Nullable Boolean rely,
        Position position) {
    /** What a constraint asks for. */
    public sealed interface Rule {}

    public record PrimaryKey() implements Rule {}

    public record Unique() implements Rule {}

    public record NotNull() implements Rule {}

    public record ForeignKey(TableName parent, List<Identifier> parentColumns) implements Rule {}

    public record Default(Expression value, String text) implements Rule {}

    public record Check(Expression condition, String text) implements Rule {}
}
