package dev.skep.exec.join;

import static java.util.Objects.requireNonNull;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.exec.Execution;
import dev.skep.exec.Operator;
import dev.skep.exec.Stage;
import dev.skep.plan.Join;
import dev.skep.vector.Batch;
import dev.skep.vector.LongVector;
import dev.skep.vector.Rows;
import java.util.Arrays;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Streams a join's left side past its table. The left rows keep their order. */
final class Probe extends Stage {
    private final Join.Kind kind;
    private final JoinTable table;
    private final Matcher matcher;
    private final @Nullable BiFunction<Batch, boolean[], boolean[]> unknownMarks;

    Probe(Join node, JoinTable table, Execution execution, Operator next) {
        super(next);
        this.table = table;
        kind = node.kind();
        matcher = new Matcher(node, table, table.index(), execution);
        UnknownMarks marks = table.unknownMarks();
        unknownMarks = marks == null ? null : marks.finder();
    }

    @Override
    public void accept(Batch batch) {
        switch (kind) {
            case INNER, RIGHT ->
                matcher.match(batch, null, (_, right, rows, _) -> {
                    table.markMatched(right);
                    next.accept(rows);
                    return !next.isSatisfied();
                });
            case LEFT, FULL, SINGLE -> matcher.match(batch, null, new KeepingLeft(batch));
            case SEMI, ANTI -> {
                int[] unmatched = Rows.unmarked(matcher.exists(batch), batch.size());
                int[] kept = kind == Join.Kind.ANTI ? unmatched : Rows.complement(unmatched, batch.size());
                next.accept(batch.select(kept, kept.length));
            }
            case RIGHT_SEMI, RIGHT_ANTI -> matcher.mark(batch, requireNonNull(table.matched()));
            case MARK -> {
                boolean[] found = matcher.exists(batch);
                long[] marks = new long[found.length];
                Arrays.setAll(marks, i -> found[i] ? 1 : 0);
                boolean[] unknown = unknownMarks == null ? null : unknownMarks.apply(batch, found);
                next.accept(batch.beside(Batch.of(marks.length, new LongVector(marks.length, unknown, marks))));
            }
        }
    }

    static SkepException secondMatch() {
        return new SkepException(ErrorCode.INVALID_VALUE, "a scalar subquery returned more than one row");
    }

    /** Puts each left row that has no pair, beside NULLs, in its place among the pairs. */
    private final class KeepingLeft implements Matcher.Pairs {
        private final Batch batch;
        /** The first left row that has not been handed on at all. */
        private int unseen;

        KeepingLeft(Batch batch) {
            this.batch = batch;
        }

        @Override
        public boolean take(int[] left, int[] right, Batch rows, int leftDone) {
            table.markMatched(right);
            int[] allLeft = new int[left.length + Math.max(0, leftDone - unseen)];
            int[] allRight = new int[allLeft.length];
            int first = unseen;
            int size = 0;
            for (int i = 0; i <= left.length; i++) {
                for (int row = i < left.length ? left[i] : leftDone; unseen < row; unseen++) {
                    allLeft[size] = unseen;
                    allRight[size++] = table.size();
                }
                if (i < left.length) {
                    if (kind == Join.Kind.SINGLE && left[i] < unseen) {
                        throw secondMatch();
                    }
                    allLeft[size] = left[i];
                    allRight[size++] = right[i];
                    unseen = left[i] + 1;
                }
            }
            boolean eachOnce = first == 0 && unseen == batch.size() && size == batch.size();
            next.accept((eachOnce ? batch : batch.take(allLeft, size)).beside(table.rows(allRight, size)));
            return !next.isSatisfied();
        }
    }
}
