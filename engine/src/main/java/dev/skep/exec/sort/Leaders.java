package dev.skep.exec.sort;

import dev.skep.exec.Batches;
import dev.skep.exec.Execution;
import dev.skep.exec.Morsel;
import dev.skep.exec.Operator;
import dev.skep.exec.Pipe;
import dev.skep.exec.Sink;
import dev.skep.exec.Stage;
import dev.skep.exec.spill.StoredRows;
import dev.skep.expr.Column;
import dev.skep.expr.Columns;
import dev.skep.plan.SortKey;
import dev.skep.type.Primitive;
import dev.skep.type.Type;
import dev.skep.vector.Batch;
import dev.skep.vector.BatchBuilder;
import dev.skep.vector.ConstantVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongVector;
import dev.skep.vector.MemoryBudget;
import dev.skep.vector.Rows;
import dev.skep.vector.key.KeySort;
import dev.skep.vector.key.SortKeys;
import dev.skep.vector.key.SortKeys.Direction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The rows that may be among the first of an order. Each thread keeps its best, and turns others away on their leading
 * key before their other columns are decoded. Rows get their morsel's number as a last column and key, so that ties
 * keep their order whichever thread had them.
 */
final class Leaders {
    private static final int MIN_ROWS_TO_CUT = 1024;
    private static final long MIN_SPILL_BYTES = 32 << 10;

    private final List<Type> types;
    private final int[] keys;
    private final List<Direction> directions;
    private final int limit;
    private final Execution execution;
    private final StoredRows kept;

    /** No row whose leading key ranks later is wanted. */
    private final AtomicLong lastRank = new AtomicLong(Long.MAX_VALUE);

    Leaders(List<Column> layout, List<SortKey> order, int limit, Execution execution) {
        this.limit = limit;
        this.execution = execution;
        types = Columns.types(layout);
        types.add(Primitive.BIGINT);
        keys = Arrays.copyOf(Columns.positions(SortKey.columns(order), layout), order.size() + 1);
        keys[order.size()] = layout.size();
        directions = new ArrayList<>(SortKey.directions(order));
        directions.add(Direction.ASCENDING);
        kept = new StoredRows(types, 1, execution);
    }

    /** Takes in a node's input. */
    Sink sink() {
        return () -> new Collector(_ -> true);
    }

    /** Goes on from what another has found of the same rows, and reads only the morsels that hold its first ones. */
    Sink following(Leaders scout) {
        BitSet morsels = new BitSet();
        scout.sorter().push(scout.kept.chunks(0), limit, rows -> {
            LongVector numbers = (LongVector) rows.column(rows.width() - 1).flat();
            for (int i = 0; i < rows.size(); i++) {
                morsels.set((int) numbers.get(i));
            }
            lastRank.set(scout.ranks(rows)[rows.size() - 1]);
        });
        return () -> new Collector(morsels::get);
    }

    /** Pushes the first rows in order. */
    void run(Pipe out) {
        int[] columns = Rows.range(0, types.size() - 1);
        Pipe bare = out.through(next -> Stage.projecting(columns, next));
        sorter().run(kept.chunks(0), limit, bare);
        bare.finish();
    }

    private Sorter sorter() {
        return new Sorter(types, keys, directions, execution);
    }

    private long[] ranks(Batch rows) {
        return SortKeys.ranks(rows.column(keys[0]).flat(), directions.getFirst());
    }

    private final class Collector implements Operator {
        private final IntPredicate wanted;
        private final MemoryBudget.Reservation reservation = execution.memory().reserve();
        private BatchBuilder rows = new BatchBuilder(types, 0);
        private int morsel;

        /** The key of the last row within the limit, once this thread has that many. */
        private FlatVector @Nullable [] last;

        Collector(IntPredicate wanted) {
            this.wanted = wanted;
        }

        @Override
        public void begin(Morsel next) {
            morsel = next.index();
        }

        @Override
        public boolean isSatisfied() {
            return limit == 0 || !wanted.test(morsel);
        }

        @Override
        public void accept(Batch all) {
            if (isSatisfied()) {
                return;
            }
            Batch batch = contenders(all);
            if (batch.size() == 0) {
                return;
            }
            Batch numbered = batch.beside(
                    Batch.of(batch.size(), ConstantVector.of(Primitive.BIGINT, (long) morsel, batch.size())));
            rows.add(last == null ? numbered : before(last, numbered));
            if (rows.size() / 2 > limit && rows.size() >= MIN_ROWS_TO_CUT) {
                cut();
            }
            // A cut takes as much again. Beyond a gigabyte, a column of strings might not fit in one array.
            long bytes = 2 * rows.bytes();
            if (bytes > MIN_SPILL_BYTES && (bytes > 1 << 30 || !reservation.tryResize(bytes))) {
                store();
            }
        }

        /**
         * A tight bound lets later morsels leave their other columns unread, and sorting a few rows costs next to
         * nothing.
         */
        @Override
        public void end() {
            if (rows.size() > limit && limit < MIN_ROWS_TO_CUT) {
                cut();
            }
        }

        @Override
        public void finish() {
            store();
        }

        private Batch contenders(Batch batch) {
            long[] ranks = ranks(batch);
            long bound = lastRank.get();
            // Rows that come in the reverse of the order all beat those before them, but not each other.
            if (ranks.length / 4 > limit && ranks[ranks.length - 1] < bound) {
                bound = Math.min(bound, boundWithin(ranks));
            }
            int[] passing = new int[ranks.length];
            int count = 0;
            for (int i = 0; i < ranks.length; i++) {
                if (ranks[i] <= bound) {
                    passing[count++] = i;
                }
            }
            return batch.select(passing, count);
        }

        /**
         * Deals the ranks into as many hands as rows are wanted. Enough rows are no worse than the worst of the hands'
         * best.
         */
        private long boundWithin(long[] ranks) {
            long worst = Long.MIN_VALUE;
            for (int hand = 0; hand < limit; hand++) {
                long best = Long.MAX_VALUE;
                for (int i = hand; i < ranks.length; i += limit) {
                    best = Math.min(best, ranks[i]);
                }
                worst = Math.max(worst, best);
            }
            return worst;
        }

        private Batch before(FlatVector[] bound, Batch batch) {
            FlatVector[] columns = batch.flatColumns(keys);
            int[] passing = new int[batch.size()];
            int count = 0;
            for (int i = 0; i < passing.length; i++) {
                if (SortKeys.compare(directions, columns, i, bound, 0) < 0) {
                    passing[count++] = i;
                }
            }
            return batch.select(passing, count);
        }

        private void cut() {
            Batch all = rows.build();
            int[] order = KeySort.order(all.flatColumns(keys), directions, all.size());
            rows = new BatchBuilder(types, 0);
            rows.add(all.take(order, limit));
            Batch worst = all.take(new int[] {order[limit - 1]}, 1);
            last = worst.project(keys).copy().flatColumns(Rows.range(0, keys.length));
            lastRank.accumulateAndGet(ranks(worst)[0], Math::min);
        }

        private void store() {
            reservation.close();
            Operator writer = kept.flatSink().operator();
            Batches.push(rows.build(), execution.batchRows(), writer);
            writer.end();
            rows = new BatchBuilder(types, 0);
        }
    }
}
