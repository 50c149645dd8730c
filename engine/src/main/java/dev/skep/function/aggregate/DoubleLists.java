package dev.skep.function.aggregate;

import dev.skep.vector.DoubleVector;
import dev.skep.vector.ListVector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A growing list of doubles for each group. A long one is kept in parts, so that growing does not copy it. */
final class DoubleLists {
    private static final double[] EMPTY = {};
    private static final int LEAST_CAPACITY = 4;
    private static final int PART_LENGTH = 1 << 12;

    /** The parts that came before the last, of the groups that have any. */
    private final Map<Integer, List<double[]>> fullParts = new HashMap<>();

    private double[][] lastParts = new double[0][];
    private int[] lastSizes = new int[0];
    private long arrayBytes;

    /** Takes the first {@code count} values of a part, which come after {@code before} others of the list. */
    interface PartReader {
        void read(double[] part, int before, int count);
    }

    void grow(int groups) {
        if (groups > lastSizes.length) {
            int known = lastSizes.length;
            lastSizes = Capacity.atLeast(lastSizes, groups);
            lastParts = Arrays.copyOf(lastParts, lastSizes.length);
            Arrays.fill(lastParts, known, lastParts.length, EMPTY);
        }
    }

    private List<double[]> fullParts(int group) {
        return lastParts[group].length < PART_LENGTH ? List.of() : fullParts.getOrDefault(group, List.of());
    }

    int size(int group) {
        return Math.toIntExact((long) PART_LENGTH * fullParts(group).size() + lastSizes[group]);
    }

    void read(int group, PartReader reader) {
        int before = 0;
        for (double[] part : fullParts(group)) {
            reader.read(part, before, PART_LENGTH);
            before += PART_LENGTH;
        }
        reader.read(lastParts[group], before, lastSizes[group]);
    }

    /** Adds each value to the group of its row. */
    void add(int[] groups, double[] values, int size) {
        for (int row = 0; row < size; row++) {
            int group = groups[row];
            room(group, 1)[lastSizes[group]++] = values[row];
        }
    }

    /** Adds each list to the group of its row. */
    void add(int[] groups, ListVector added, int size) {
        double[] values = ((DoubleVector) added.elements()).values();
        for (int row = 0; row < size; row++) {
            int group = groups[row];
            for (int from = added.start(row), step; from < added.end(row); from += step) {
                double[] part = room(group, added.end(row) - from);
                step = Math.min(added.end(row) - from, part.length - lastSizes[group]);
                System.arraycopy(values, from, part, lastSizes[group], step);
                lastSizes[group] += step;
            }
        }
    }

    /** The group's last part, with room for at least one of the wanted values. */
    private double[] room(int group, int wanted) {
        if (lastSizes[group] == lastParts[group].length) {
            extend(group, wanted);
        }
        return lastParts[group];
    }

    private void extend(int group, int wanted) {
        double[] part = lastParts[group];
        if (part.length == PART_LENGTH) {
            fullParts.computeIfAbsent(group, _ -> new ArrayList<>()).add(part);
            lastParts[group] = new double[PART_LENGTH];
            lastSizes[group] = 0;
            arrayBytes += 8L * PART_LENGTH;
        } else {
            int length = Math.clamp((long) part.length + Math.max(part.length, wanted), LEAST_CAPACITY, PART_LENGTH);
            lastParts[group] = Arrays.copyOf(part, length);
            arrayBytes += (part.length == 0 ? 16 : 0) + 8L * (length - part.length);
        }
    }

    /** A copy of some groups' lists. */
    ListVector lists(int from, int to) {
        int[] starts = new int[to - from];
        int[] ends = new int[to - from];
        int total = 0;
        for (int i = 0; i < starts.length; i++) {
            starts[i] = total;
            total = Math.addExact(total, size(from + i));
            ends[i] = total;
        }
        double[] values = new double[total];
        for (int i = 0; i < starts.length; i++) {
            int start = starts[i];
            read(from + i, (part, before, count) -> System.arraycopy(part, 0, values, start + before, count));
        }
        return new ListVector(to - from, null, new DoubleVector(total, null, values), starts, ends);
    }

    long bytes() {
        return arrayBytes + 8L * lastSizes.length;
    }
}
