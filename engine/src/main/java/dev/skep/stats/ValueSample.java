package dev.skep.stats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.skep.stats.Distribution.Count;
import dev.skep.type.Type;
import dev.skep.type.ValueOrder;
import dev.skep.vector.Boxing;
import dev.skep.vector.BytesVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.VectorBuilder;
import dev.skep.vector.key.KeySort;
import dev.skep.vector.key.SortKeys.Direction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/**
 * A bounded random sample of a column: one value from each run of {@code stride}, which doubles whenever the sample is
 * full. Values that are passed over cost nothing.
 */
final class ValueSample {
    /** Longer values would make statistics as large as data. */
    private static final int MAX_VALUE_BYTES = 256;

    private final Type type;
    private final Detail detail;
    private final SplittableRandom random = new SplittableRandom(0);
    private VectorBuilder kept;
    private long stride = 1;
    private long seen;
    private long runStart;
    private long next;

    ValueSample(Type type, Detail detail) {
        this.type = type;
        this.detail = detail;
        kept = VectorBuilder.of(type, 4);
    }

    /** Whether a value is short, and comes back from its boxed form unchanged. */
    static boolean isKept(Type type, FlatVector vector, int row) {
        return !(vector instanceof BytesVector bytes)
                || (bytes.length(row) <= MAX_VALUE_BYTES
                        && (!type.isText() || Arrays.equals(bytes.string(row).getBytes(UTF_8), bytes.copy(row))));
    }

    /** Takes a vector without NULLs. */
    void add(FlatVector vector) {
        while (next < seen + vector.size()) {
            int row = (int) (next - seen);
            if (!(vector instanceof BytesVector bytes && bytes.length(row) > MAX_VALUE_BYTES)) {
                kept.add(vector, row);
            }
            runStart += stride;
            if (kept.size() > detail.sampleSize) {
                halve();
            }
            next = runStart + (stride == 1 ? 0 : random.nextLong(stride));
        }
        seen += vector.size();
    }

    private void halve() {
        FlatVector all = kept.build();
        kept = VectorBuilder.of(type, all.size());
        for (int pair = 0; pair + 1 < all.size(); pair += 2) {
            kept.add(all, pair + random.nextInt(2));
        }
        stride *= 2;
    }

    Distribution distribution() {
        FlatVector all = kept.build();
        int[] order = KeySort.order(new FlatVector[] {all}, List.of(Direction.ASCENDING), all.size());
        Object[] sorted = new Object[all.size()];
        for (int i = 0; i < sorted.length; i++) {
            sorted[i] = requireNonNull(Boxing.get(type, all, order[i]));
        }
        // Only text that is not UTF-8 can be out of order by now, so this is one pass.
        Arrays.sort(sorted, ValueOrder::compare);
        List<Count> counts = new ArrayList<>();
        List<Count> repeated = new ArrayList<>();
        for (int from = 0, to = 1; from < sorted.length; from = to++) {
            while (to < sorted.length && ValueOrder.compare(sorted[from], sorted[to]) == 0) {
                to++;
            }
            Count count = new Count(sorted[from], (to - from) * stride);
            counts.add(count);
            // A value that a sample met once or twice may as well be unique.
            if (stride == 1 || to - from > 2) {
                repeated.add(count);
            }
        }
        return new Distribution(
                Distribution.mostFrequent(repeated, detail.points), Distribution.thin(counts, detail.points));
    }
}
