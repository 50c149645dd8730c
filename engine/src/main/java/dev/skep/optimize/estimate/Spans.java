package dev.skep.optimize.estimate;

import dev.skep.filter.Domain;
import dev.skep.type.Primitive;
import dev.skep.type.Type;
import dev.skep.vector.Boxing;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongVector;
import dev.skep.vector.Rows;
import java.util.Arrays;
import java.util.LongSummaryStatistics;

/** What the ends of a sample tell about a column whose values are taken to lie evenly between them. */
final class Spans {
    private Spans() {}

    /** How many integers or days lie between the ends. */
    static double values(Type type, FlatVector sample) {
        if (!(type.isIntegral() || type == Primitive.DATE)) {
            return Double.POSITIVE_INFINITY;
        }
        LongSummaryStatistics ends = ends((LongVector) sample);
        return (double) ends.getMax() - (double) ends.getMin() + 1;
    }

    /** The share of the values that lie in a range. */
    static double share(Domain range, Type type, LongVector sample) {
        LongSummaryStatistics ends = ends(sample);
        LongVector bounds = (LongVector) Boxing.vector(type, Arrays.asList(range.min(), range.max()));
        double low = (double) (bounds.isNull(0) ? ends.getMin() : Math.max(bounds.get(0), ends.getMin()));
        double high = (double) (bounds.isNull(1) ? ends.getMax() : Math.min(bounds.get(1), ends.getMax()));
        return ends.getCount() == 0 ? 0 : (high - low + 1) / ((double) ends.getMax() - (double) ends.getMin() + 1);
    }

    private static LongSummaryStatistics ends(LongVector sample) {
        return Arrays.stream(Rows.unmarked(sample.nulls(), sample.size()))
                .mapToLong(sample::get)
                .summaryStatistics();
    }
}
