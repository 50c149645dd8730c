package dev.skep.optimize.estimate;

import dev.skep.error.SkepException;
import dev.skep.expr.Column;
import dev.skep.expr.Comparison;
import dev.skep.expr.Domains;
import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import dev.skep.expr.Selector;
import dev.skep.filter.Domain;
import dev.skep.function.FunctionContext;
import dev.skep.optimize.scan.RowSample;
import dev.skep.optimize.scan.ScannedFiles;
import dev.skep.plan.FileScan;
import dev.skep.plan.Sample;
import dev.skep.plan.ScanColumn;
import dev.skep.stats.ColumnStatistics;
import dev.skep.vector.Batch;
import dev.skep.vector.LongVector;
import dev.skep.vector.Vector;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Estimates for one scan: from its columns' statistics where those can tell, and else from a sample of its rows. */
final class ScanEstimates {
    /** With fewer stretches of passing rows than this, a sample shows only that their share is small. */
    private static final int MIN_STRETCHES = 3;

    private static final double MAX_UNSEEN_SHARE = 0.1;

    private final ScannedFiles files;
    private final FunctionContext context;
    private final Map<Column, Double> distinctValues = new HashMap<>();
    private final IdentityHashMap<Expr, Double> selectivities = new IdentityHashMap<>();

    private final IdentityHashMap<Expr, Map<Column, Domain>> domains = new IdentityHashMap<>();

    ScanEstimates(ScannedFiles files, FunctionContext context) {
        this.files = files;
        this.context = context;
    }

    double rows(FileScan scan) {
        double share = switch (scan.sample()) {
            case Sample.Percent(var percent) -> percent / 100;
            case Sample.Size(var bytes) -> Math.min(1, bytes / (scan.fileBytes() + 1.0));
            case Sample.Everything _, Sample.Buckets _ -> 1;
        };
        return files.size().rows() * share * selectivity(scan);
    }

    /** The values that are left of a column after the filter, which is taken to pick rows at random. */
    double distinct(FileScan scan, Column column) {
        double values = unfiltered(scan, column);
        Domain domain = domains.computeIfAbsent(scan.filter(), Domains::of).get(column);
        if (domain != null && domain.values() != null) {
            return Math.min(values, domain.values().size());
        }
        return values
                * (1 - Math.pow(1 - selectivity(scan), Math.max(1, files.size().rows() / values)));
    }

    private double selectivity(FileScan scan) {
        return selectivities.computeIfAbsent(scan.filter(), filter -> {
            Map<Set<Column>, List<Expr>> byColumns = new LinkedHashMap<>();
            Exprs.conjuncts(filter)
                    .forEach(conjunct -> byColumns
                            .computeIfAbsent(Exprs.columns(conjunct), _ -> new ArrayList<>())
                            .add(conjunct));
            double share = 1;
            for (List<Expr> conjuncts : byColumns.values()) {
                Expr predicate = Exprs.and(conjuncts);
                share *= fromStatistics(scan, predicate).orElseGet(() -> fromSample(scan, predicate));
            }
            return share;
        });
    }

    /** For a range of one column. */
    private Optional<Double> fromStatistics(FileScan scan, Expr predicate) {
        for (Expr conjunct : Exprs.conjuncts(predicate)) {
            Comparison comparison = Comparison.of(conjunct);
            if (comparison == null
                    || !(comparison.operand() instanceof Column)
                    || comparison.operator().equals("=")) {
                return Optional.empty();
            }
        }
        Map.Entry<Column, Domain> range =
                Domains.of(predicate).entrySet().iterator().next();
        Object min = range.getValue().min();
        Object max = range.getValue().max();
        return statistics(scan, range.getKey())
                .map(ColumnStatistics::distribution)
                .filter(spread -> !spread.steps().isEmpty())
                .map(spread -> Math.max(
                        1 / unfiltered(scan, range.getKey()),
                        (max == null ? 1 : spread.fractionUpTo(max)) - (min == null ? 0 : spread.fractionUpTo(min))));
    }

    private double fromSample(FileScan scan, Expr predicate) {
        Map<Column, Expr> places = new HashMap<>();
        for (Column column : Exprs.columns(predicate)) {
            ScanColumn source = scanned(scan, column);
            int place = source.index() * ScanColumn.Origin.values().length
                    + source.origin().ordinal();
            places.put(column, new Column(place, column.name(), column.type()));
        }
        Object question =
                List.of(Exprs.substitute(predicate, places), files.size().rows());
        return files.sample().finding(question, () -> testOnSample(scan, predicate));
    }

    private double testOnSample(FileScan scan, Expr predicate) {
        RowSample sample = files.sample();
        List<Column> layout = List.copyOf(Exprs.columns(predicate));
        Vector[] columns = layout.stream()
                .map(column -> sample.column(scanned(scan, column)))
                .toArray(Vector[]::new);
        int[] hits;
        try {
            hits = Selector.of(predicate, layout, context).rows(Batch.of(sample.size(), columns));
        } catch (SkepException e) {
            return Selectivity.guess(predicate);
        }
        long stretches = IntStream.range(0, hits.length)
                .filter(i -> i == 0 || hits[i] != hits[i - 1] + 1)
                .count();
        if (stretches >= MIN_STRETCHES
                || hits.length > RowSample.ROWS_AT_A_PLACE
                || sample.size() >= files.size().rows()) {
            return hits.length / Math.max(1.0, sample.size());
        }
        // The rows may be sorted by these columns, and then the sample has hit or missed the passing ones by chance.
        Domain range = layout.size() == 1 ? Domains.of(predicate).get(layout.getFirst()) : null;
        double share = range != null && range.values() == null && columns[0] instanceof LongVector values
                ? Spans.share(range, layout.getFirst().type(), values)
                : strictest(scan, predicate);
        return Math.clamp(share, 1e-5, MAX_UNSEEN_SHARE);
    }

    /** Tests of the same columns overlap, so their shares do not multiply. */
    private double strictest(FileScan scan, Expr predicate) {
        return Exprs.conjuncts(predicate).stream()
                .mapToDouble(conjunct -> Selectivity.of(conjunct, column -> unfiltered(scan, column)))
                .min()
                .orElse(1);
    }

    double unfiltered(FileScan scan, Column column) {
        return distinctValues.computeIfAbsent(column, _ -> {
            ScanColumn source = scanned(scan, column);
            double values = switch (source.origin()) {
                case DATA ->
                    statistics(scan, column)
                            .map(known -> (double) known.distinct())
                            .orElseGet(() -> distinctInSample(source));
                case PARTITION ->
                    (double) scan.parts().stream()
                            .map(part -> part.values().get(source.index()))
                            .distinct()
                            .count();
                case FILE_NAME -> scan.fileCount();
                case ROW_ID, OFFSET -> (double) files.size().rows();
            };
            return Math.max(1, values);
        });
    }

    private double distinctInSample(ScanColumn source) {
        long rows = files.size().rows();
        RowSample sample = files.sample();
        return sample.finding(
                List.of(source.index(), rows),
                () -> DistinctValues.estimate(source.column().type(), sample.column(source), rows));
    }

    private Optional<ColumnStatistics> statistics(FileScan scan, Column column) {
        ScanColumn source = scanned(scan, column);
        return source.origin() == ScanColumn.Origin.DATA ? files.column(source.index()) : Optional.empty();
    }

    private static ScanColumn scanned(FileScan scan, Column column) {
        for (ScanColumn each : scan.columns()) {
            if (each.column().equals(column)) {
                return each;
            }
        }
        throw new IllegalStateException(column + " is not read from " + scan.alias());
    }
}
