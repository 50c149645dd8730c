package dev.skep.format.columnar;

import static java.util.Objects.requireNonNullElse;

import java.util.Map;
import java.util.TreeMap;

/** The stretches of a group's rows that need not be read. */
public final class Gaps {
    /** The end of each gap by its start. Gaps neither overlap nor touch. */
    private final TreeMap<Long, Long> gaps = new TreeMap<>();

    public void add(long from, long to) {
        Long before = gaps.floorKey(from);
        long start = before != null && gaps.getOrDefault(before, from) >= from ? before : from;
        Map<Long, Long> joined = gaps.subMap(start, true, to, true);
        long end = to;
        for (long other : joined.values()) {
            end = Math.max(end, other);
        }
        joined.clear();
        gaps.put(start, end);
    }

    /** The first row from {@code row} on that is in no gap. */
    long skip(long row) {
        Map.Entry<Long, Long> gap = gaps.floorEntry(row);
        return gap == null ? row : Math.max(row, gap.getValue());
    }

    /** Where the next gap after a row begins. */
    long next(long row) {
        return requireNonNullElse(gaps.higherKey(row), Long.MAX_VALUE);
    }
}
