package dev.skep.exec.scan;

import dev.skep.exec.join.JoinFilter;
import dev.skep.expr.Column;
import dev.skep.filter.KeyFilter;
import dev.skep.vector.Batch;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Applies the filters of the joins above a scan: the most selective first, and none that lets nearly all rows pass. */
final class JoinFilterChain {
    private static final int ROWS_TO_JUDGE = 1 << 15;
    private static final double USELESS_PASS_RATE = 0.75;

    private static final class Link {
        final KeyFilter keys;
        final int position;
        long seen;
        long passed;

        Link(KeyFilter keys, int position) {
            this.keys = keys;
            this.position = position;
        }

        double passRate() {
            return seen == 0 ? 0 : passed / (double) seen;
        }
    }

    private final List<Link> links = new ArrayList<>();
    private long rowsUntilReview = ROWS_TO_JUDGE;

    JoinFilterChain(List<JoinFilter> filters, List<Column> layout) {
        for (JoinFilter filter : filters) {
            links.add(new Link(filter.keys(), layout.indexOf(filter.column())));
        }
    }

    Batch filter(Batch batch) {
        Batch left = batch;
        for (int i = 0; i < links.size() && left.size() > 0; i++) {
            Link link = links.get(i);
            int[] rows = link.keys.rows(left.column(link.position));
            link.seen += left.size();
            link.passed += rows.length;
            left = left.select(rows, rows.length);
        }
        rowsUntilReview -= batch.size();
        if (rowsUntilReview < 0) {
            links.removeIf(link -> link.seen >= ROWS_TO_JUDGE && link.passRate() > USELESS_PASS_RATE);
            links.sort(Comparator.comparingDouble(Link::passRate));
            rowsUntilReview = 4 * ROWS_TO_JUDGE;
        }
        return left;
    }
}
