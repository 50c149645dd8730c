package dev.skep.exec.window;

import dev.skep.exec.Operator;
import dev.skep.exec.Stage;
import dev.skep.expr.Column;
import dev.skep.expr.Columns;
import dev.skep.plan.SortKey;
import dev.skep.plan.Window;
import dev.skep.vector.Batch;
import dev.skep.vector.key.KeyTable;
import dev.skep.vector.key.SortKeys;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Before the sort, drops rows that cannot be among the first few of their partition because this thread has already
 * seen enough that come before them. It judges by the first eight bytes of the first key, so ties always pass, and it
 * stops trying when there are too many partitions to keep track of.
 */
final class Contenders extends Stage {
    private static final int MAX_KEPT = 1 << 19;
    /** After this many rows, the filter must be dropping half of them to go on. */
    private static final long TRIAL_ROWS = 1 << 20;

    /** Rows that come in the reverse of the order wanted show it sooner: hardly any is dropped, though it has rivals. */
    private static final long TRIAL_RIVALS = 1 << 14;

    private final int[] partitionKeys;
    private final int orderKey;
    private final SortKeys.Direction direction;
    private final int wanted;
    private @Nullable KeyTable partitions;
    private boolean active = true;
    /** For each partition a heap of the best keys so far, with the worst of them on top. */
    private long[] heaps = new long[0];

    private long seen;
    private long passed;
    private long contested;

    Contenders(Window node, Operator next) {
        super(next);
        List<Column> layout = node.input().output();
        partitionKeys = Columns.positions(node.partitionBy(), layout);
        orderKey = layout.indexOf(node.orderBy().getFirst().column());
        direction = SortKey.directions(node.orderBy()).getFirst();
        wanted = node.ranksWanted();
        partitions = partitionKeys.length == 0 ? null : KeyTable.of(Columns.types(node.partitionBy()));
    }

    @Override
    public void accept(Batch batch) {
        int size = batch.size();
        int[] groups = new int[active ? size : 0];
        if (!active || !makeRoom(batch, groups)) {
            active = false;
            partitions = null;
            next.accept(batch);
            return;
        }
        long[] keys = SortKeys.ranks(batch.column(orderKey).flat(), direction);
        int[] rows = new int[size];
        int count = 0;
        for (int row = 0; row < size; row++) {
            int top = groups[row] * wanted;
            contested += heaps[top] == Long.MAX_VALUE ? 0 : 1;
            if (keys[row] <= heaps[top]) {
                replaceTop(top, keys[row]);
                rows[count++] = row;
            }
        }
        seen += size;
        passed += count;
        active = (seen < TRIAL_ROWS || 2 * passed < seen)
                && (contested < TRIAL_RIVALS || 16 * (seen - passed) > contested);
        if (count > 0) {
            next.accept(batch.select(rows, count));
        }
    }

    private boolean makeRoom(Batch batch, int[] groups) {
        long needed = wanted;
        if (partitions != null) {
            partitions.insert(batch.columns(partitionKeys), batch.size(), groups);
            needed *= partitions.size();
        }
        int old = heaps.length;
        if (needed > old && needed <= MAX_KEPT) {
            heaps = Arrays.copyOf(heaps, (int) (2 * needed));
            Arrays.fill(heaps, old, heaps.length, Long.MAX_VALUE);
        }
        return needed <= MAX_KEPT;
    }

    private void replaceTop(int top, long key) {
        int at = 0;
        for (int child = 1; child < wanted; child = 2 * at + 1) {
            if (child + 1 < wanted && heaps[top + child + 1] > heaps[top + child]) {
                child++;
            }
            if (heaps[top + child] <= key) {
                break;
            }
            heaps[top + at] = heaps[top + child];
            at = child;
        }
        heaps[top + at] = key;
    }
}
