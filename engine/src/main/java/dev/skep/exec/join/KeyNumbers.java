package dev.skep.exec.join;

import dev.skep.expr.Columns;
import dev.skep.expr.Evaluator;
import dev.skep.plan.JoinKeys;
import dev.skep.type.Layout;
import dev.skep.vector.Batch;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongVector;
import dev.skep.vector.Rows;
import dev.skep.vector.Vector;
import dev.skep.vector.key.KeyRanks;
import dev.skep.vector.key.KeyTable;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Numbers the distinct keys of a join's right rows from 0, in the cheapest way that they allow. */
sealed interface KeyNumbers {
    /** The rows that can match, each with the number of its key or {@link KeyTable#ABSENT}. */
    @SuppressWarnings("ArrayRecordComponent")
    record Numbered(KeyNumbers numbers, int[] rows, int[] ids) {}

    /** The equalities that the numbers go by, and the rest of the condition. */
    JoinKeys keys();

    int size();

    /** Writes each left row's number, or {@link KeyTable#ABSENT}, over the zeros in {@code ids}. */
    void find(Vector[] operands, int[] ids);

    /** The right side's values for one of all the equalities, if they are at hand. */
    @Nullable
    FlatVector values(int key);

    static Numbered of(JoinKeys equalities, RightRows right) {
        if (equalities.pairs().isEmpty() || right.rows().length == 0) {
            int count = right.rows().length;
            return new Numbered(new Alike(equalities, Math.min(count, 1)), right.rows(), new int[count]);
        }
        Numbered ranked = Ranked.of(equalities, right);
        return ranked != null ? ranked : Hashed.of(equalities, right);
    }

    /** Without keys, or without rows: one number for all, or none. */
    record Alike(JoinKeys keys, int size) implements KeyNumbers {
        @Override
        public void find(Vector[] operands, int[] ids) {
            if (size == 0) {
                Arrays.fill(ids, KeyTable.ABSENT);
            }
        }

        @Override
        public @Nullable FlatVector values(int key) {
            return null;
        }
    }

    /** By the ranks of the integers of the only equality, or of one that tells the rows apart without the others. */
    record Ranked(JoinKeys keys, int key, KeyRanks ranks, LongVector integers) implements KeyNumbers {
        static @Nullable Numbered of(JoinKeys equalities, RightRows right) {
            for (int key = 0; key < equalities.pairs().size(); key++) {
                JoinKeys.Pair pair = equalities.pairs().get(key);
                if (pair.nullSafe() || pair.right().type().layout() != Layout.LONG) {
                    continue;
                }
                FlatVector integers = right.evaluate(List.of(pair.right()))[0];
                int[] rows = right.rows();
                if (integers.nulls() != null) {
                    int[] present = Rows.unmarked(integers.nulls(), rows.length);
                    integers = integers.gather(present, present.length).with(present.length, null);
                    rows = Rows.gather(rows, present, present.length);
                }
                KeyRanks ranks = KeyRanks.of(integers);
                if (ranks != null && (equalities.pairs().size() == 1 || ranks.size() == rows.length)) {
                    int[] ids = new int[rows.length];
                    ranks.find((LongVector) integers, ids);
                    return new Numbered(new Ranked(equalities.only(key), key, ranks, (LongVector) integers), rows, ids);
                }
            }
            return null;
        }

        @Override
        public int size() {
            return ranks.size();
        }

        @Override
        public void find(Vector[] operands, int[] ids) {
            ranks.find((LongVector) operands[0].flat(), ids);
        }

        @Override
        public @Nullable FlatVector values(int wanted) {
            return wanted == key ? integers : null;
        }
    }

    /** By a table of whole keys. */
    record Hashed(JoinKeys keys, KeyTable table) implements KeyNumbers {
        private static final int STEP = 1 << 12;

        static Numbered of(JoinKeys keys, RightRows right) {
            Hashed numbers = new Hashed(keys, KeyTable.of(Columns.types(keys.right())));
            int[] rows = right.rows();
            numbers.table.reserve(rows.length);
            Evaluator evaluator = right.evaluator(keys.right());
            int[] ids = Rows.repeated(KeyTable.ABSENT, rows.length);
            for (int from = 0; from < rows.length; from += STEP) {
                right.execution().checkRunning();
                int[] some = Arrays.copyOfRange(rows, from, Math.min(from + STEP, rows.length));
                numbers.insert(evaluator.evaluateFlat(right.table().rows(some, some.length)), some.length, ids, from);
            }
            return new Numbered(numbers, rows, ids);
        }

        /** Rows with a NULL that matches nothing stay out, so that probes need not look for NULL. */
        private void insert(FlatVector[] columns, int count, int[] ids, int offset) {
            boolean[] unmatchable = null;
            for (int i = 0; i < columns.length; i++) {
                if (!keys.pairs().get(i).nullSafe()) {
                    unmatchable = Rows.eitherNull(unmatchable, columns[i].nulls(), count);
                }
            }
            int[] kept = Rows.unmarked(unmatchable, count);
            int[] found = new int[kept.length];
            table.insert(
                    Batch.of(count, columns).select(kept, kept.length).columns(Rows.range(0, columns.length)),
                    kept.length,
                    found);
            for (int i = 0; i < kept.length; i++) {
                ids[offset + kept[i]] = found[i];
            }
        }

        @Override
        public int size() {
            return table.size();
        }

        @Override
        public void find(Vector[] operands, int[] ids) {
            table.find(operands, ids.length, ids);
        }

        @Override
        public FlatVector values(int key) {
            return table.keys(key, 0, table.size());
        }
    }
}
