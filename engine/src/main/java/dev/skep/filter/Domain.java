package dev.skep.filter;

import dev.skep.type.ValueOrder;
import java.io.Serializable;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A superset of the values of one column that can pass a query's filters. A reader may skip whatever holds none of
 * them; the filters themselves are applied above it. Values are boxed as {@link ValueOrder} describes.
 *
 * @param min the inclusive lower bound, if there is one
 * @param max the inclusive upper bound, if there is one
 * @param values when present, the only values that can pass, in ascending order; empty when only NULL can
 */
public record Domain(
        @Nullable Object min,
        @Nullable Object max,
        @Nullable List<Object> values,
        boolean nullPasses) implements Serializable {
    public static final Domain ALL = new Domain(null, null, null, true);
    public static final Domain ONLY_NULL = new Domain(null, null, List.of(), true);

    public static Domain between(@Nullable Object min, @Nullable Object max) {
        return new Domain(min, max, null, false);
    }

    public static Domain anyOf(Collection<Object> values) {
        List<Object> sorted = values.stream().sorted(ValueOrder::compare).toList();
        return sorted.isEmpty()
                ? new Domain(null, null, sorted, false)
                : new Domain(sorted.getFirst(), sorted.getLast(), sorted, false);
    }

    /** Whether rows with these statistics may pass. A null bound is an unknown one. */
    public boolean overlaps(@Nullable Object low, @Nullable Object high, boolean hasNulls, boolean hasValues) {
        if (hasNulls && nullPasses) {
            return true;
        }
        if (!hasValues || !ascending(low, max) || !ascending(min, high)) {
            return false;
        }
        if (values == null) {
            return true;
        }
        int found = low == null ? 0 : Collections.binarySearch(values, low, ValueOrder::compare);
        int first = found >= 0 ? found : -found - 1;
        return first < values.size() && ascending(values.get(first), high);
    }

    public boolean contains(@Nullable Object value) {
        return overlaps(value, value, value == null, value != null);
    }

    public Domain intersect(Domain other) {
        List<Object> candidates = values != null ? values : other.values;
        return new Domain(
                min == null || (other.min != null && ascending(min, other.min)) ? other.min : min,
                max == null || (other.max != null && ascending(other.max, max)) ? other.max : max,
                candidates == null
                        ? null
                        : candidates.stream()
                                .filter(v -> contains(v) && other.contains(v))
                                .toList(),
                nullPasses && other.nullPasses);
    }

    /** A domain that holds both. */
    public Domain span(Domain other) {
        return new Domain(
                min == null || other.min == null ? null : ascending(min, other.min) ? min : other.min,
                max == null || other.max == null ? null : ascending(max, other.max) ? other.max : max,
                null,
                nullPasses || other.nullPasses);
    }

    private static boolean ascending(@Nullable Object a, @Nullable Object b) {
        return a == null || b == null || ValueOrder.compare(a, b) <= 0;
    }
}
