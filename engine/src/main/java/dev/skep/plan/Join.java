package dev.skep.plan;

import dev.skep.expr.Column;
import dev.skep.expr.Expr;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Pairs of rows for which the condition is true. Equalities ({@code =} and {@code <=>}) between the two sides become
 * the keys of a hash table of the right side.
 *
 * @param mark for {@link Kind#MARK}, the column that it adds
 */
public record Join(
        Kind kind,
        Plan left,
        Plan right,
        Expr condition,
        @Nullable Mark mark,
        Strategy strategy) implements Plan {

    public enum Kind {
        INNER,
        LEFT,
        RIGHT,
        FULL,
        /** The left rows that have a match. */
        SEMI,
        /** The left rows that have none. */
        ANTI,
        /** The right rows that have a match: a semi join with its sides exchanged. */
        RIGHT_SEMI,
        RIGHT_ANTI,
        /** Each left row, and a BOOLEAN that tells whether it has a match. */
        MARK,
        /** As LEFT, but a second match is an error: a scalar subquery. */
        SINGLE;

        /** Whether left rows without a match are in the result. */
        public boolean keepsLeft() {
            return this == LEFT || this == FULL || this == ANTI || this == MARK || this == SINGLE;
        }

        public boolean keepsRight() {
            return this == RIGHT || this == FULL || this == RIGHT_ANTI;
        }

        public boolean outputsLeft() {
            return this != RIGHT_SEMI && this != RIGHT_ANTI;
        }

        public boolean outputsRight() {
            return this != SEMI && this != ANTI && this != MARK;
        }
    }

    /**
     * The three-valued OR of {@code test} over the right rows that meet the join's condition. EXISTS tests TRUE.
     * {@code a IN (SELECT b ...)} tests {@code a = b}, and its condition is the subquery's correlation.
     */
    public record Mark(Column column, Expr test) implements Serializable {}

    public enum Strategy {
        /** Not chosen yet. */
        ANY,
        /** One table that all threads share: Hive's map join. */
        SHARED,
        /** Both sides are cut into partitions by key, which are joined one by one. */
        PARTITIONED,
        /** As SHARED, for one pair of buckets of tables that are bucketed alike. */
        BUCKET
    }

    public Join(Kind kind, Plan left, Plan right, Expr condition) {
        this(kind, left, right, condition, null, Strategy.ANY);
    }

    public Join with(Kind newKind, Plan newLeft, Plan newRight, Expr newCondition) {
        return new Join(newKind, newLeft, newRight, newCondition, mark, strategy);
    }

    @Override
    public List<Column> output() {
        return Plan.concat(
                kind.outputsLeft() ? left.output() : List.of(),
                mark != null ? List.of(mark.column()) : kind.outputsRight() ? right.output() : List.of());
    }

    @Override
    public List<Plan> inputs() {
        return List.of(left, right);
    }

    @Override
    public Plan withInputs(List<Plan> inputs) {
        return with(kind, inputs.get(0), inputs.get(1), condition);
    }
}
