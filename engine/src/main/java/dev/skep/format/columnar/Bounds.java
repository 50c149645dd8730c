package dev.skep.format.columnar;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.filter.Domain;
import dev.skep.type.ValueOrder;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a file's statistics say about one column in some of its rows.
 *
 * @param nulls how many of the rows are NULL, or {@link #UNKNOWN}
 * @param min no value is below it; absent when unknown, or when there is no value
 * @param exact whether both bounds are values of the column
 */
public record Bounds(
        long rows,
        long nulls,
        @Nullable Object min,
        @Nullable Object max,
        boolean exact) {
    public static final long UNKNOWN = -1;

    public static Bounds unknown(long rows) {
        return new Bounds(rows, UNKNOWN, null, null, false);
    }

    public static Bounds allNull(long rows) {
        return new Bounds(rows, rows, null, null, true);
    }

    /** Text as a bound. Bytes that are not UTF-8 have no String that sorts as they do. */
    public static @Nullable String text(byte @Nullable [] bytes) {
        String text = bytes == null ? null : new String(bytes, UTF_8);
        return text == null || text.indexOf('\uFFFD') >= 0 ? null : text;
    }

    public boolean mayPass(Domain domain) {
        return domain.overlaps(min, max, nulls != 0, nulls != rows);
    }

    /** The values of a domain that a Bloom filter should be asked about, or null if it cannot rule these rows out. */
    public @Nullable List<Object> probes(Domain domain) {
        List<Object> values = domain.values();
        if (values == null && domain.min() != null && domain.min().equals(domain.max())) {
            values = List.of(domain.min());
        }
        boolean few = values != null && values.size() <= 64 && values.stream().noneMatch(Bounds::isDisputed);
        return few && !(domain.nullPasses() && nulls != 0) ? values : null;
    }

    /** Whether a value's number depends on the writer's calendar, so that a Bloom filter cannot be asked about it. */
    private static boolean isDisputed(Object value) {
        return value instanceof LocalDate date && date.toEpochDay() < HybridCalendar.FIRST_GREGORIAN_DAY;
    }

    boolean isSettled() {
        return nulls == rows || (nulls != UNKNOWN && exact && min != null && max != null);
    }

    /** Both of two settled bounds together. */
    Bounds union(Bounds other) {
        return new Bounds(
                rows + other.rows, nulls + other.nulls, pick(min, other.min, -1), pick(max, other.max, 1), true);
    }

    private static @Nullable Object pick(@Nullable Object a, @Nullable Object b, int sign) {
        return a == null || (b != null && ValueOrder.compare(b, a) * sign > 0) ? b : a;
    }
}
