package dev.skep.exec.scan;

import dev.skep.exec.join.JoinFilter;
import dev.skep.expr.Column;
import dev.skep.expr.Selector;
import dev.skep.vector.Batch;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Applies a scan's own predicate and the filters of the joins above it. It learns their pass rates as it goes, tests
 * the most selective first, and gives up a join's filter that lets nearly all rows pass.
 */
final class ScanFilters {
    private static final int ROWS_TO_JUDGE = 1 << 14;
    private static final double USELESS_PASS_RATE = 0.75;

    private static final class Step {
        final UnaryOperator<Batch> test;
        final boolean optional;
        long seen;
        long passed;

        Step(UnaryOperator<Batch> test, boolean optional) {
            this.test = test;
            this.optional = optional;
        }

        double passRate() {
            return seen == 0 ? 1 : passed / (double) seen;
        }
    }

    private final List<Step> steps = new ArrayList<>();
    private long rowsUntilReview = ROWS_TO_JUDGE;

    ScanFilters(Selector own, List<JoinFilter> filters, List<Column> layout) {
        steps.add(new Step(own::filter, false));
        for (JoinFilter filter : filters) {
            int position = layout.indexOf(filter.column());
            steps.add(new Step(
                    batch -> {
                        int[] rows = filter.keys().rows(batch.column(position));
                        return batch.select(rows, rows.length);
                    },
                    true));
        }
    }

    Batch filter(Batch batch) {
        Batch left = batch;
        for (int i = 0; i < steps.size() && left.size() > 0; i++) {
            Step step = steps.get(i);
            step.seen += left.size();
            left = step.test.apply(left);
            step.passed += left.size();
        }
        rowsUntilReview -= batch.size();
        if (rowsUntilReview < 0) {
            steps.removeIf(step -> step.optional && step.seen >= ROWS_TO_JUDGE && step.passRate() > USELESS_PASS_RATE);
            steps.sort(Comparator.comparingDouble(Step::passRate));
            rowsUntilReview = 8L * ROWS_TO_JUDGE;
        }
        return left;
    }
}
