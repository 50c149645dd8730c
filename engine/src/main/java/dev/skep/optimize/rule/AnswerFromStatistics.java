package dev.skep.optimize.rule;

import static java.util.Objects.requireNonNull;

import dev.skep.expr.Column;
import dev.skep.expr.Columns;
import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import dev.skep.expr.Literal;
import dev.skep.format.FileSummary.Range;
import dev.skep.function.Signature;
import dev.skep.function.aggregate.Aggregates;
import dev.skep.optimize.scan.ScanPlanner;
import dev.skep.optimize.scan.ScannedFiles;
import dev.skep.plan.Aggregate;
import dev.skep.plan.Aggregate.Measure;
import dev.skep.plan.FileScan;
import dev.skep.plan.Plan;
import dev.skep.plan.Project;
import dev.skep.plan.Sample;
import dev.skep.plan.ScanColumn;
import dev.skep.plan.Union;
import dev.skep.plan.Values;
import dev.skep.stats.ColumnStatistics;
import dev.skep.stats.FileStatistics;
import dev.skep.storage.DataFile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Count, min and max, over whole partitions or for each, come from the exact figures of unchanged files. The scan stays
 * and reads the files that have none, so the answer is never stale.
 */
public record AnswerFromStatistics(ScanPlanner scans, Columns columns) implements Rule {
    @Override
    public Plan apply(Plan plan) {
        if (!(plan instanceof Aggregate aggregate
                && aggregate.input() instanceof FileScan scan
                && fits(aggregate, scan))) {
            return plan;
        }
        ScannedFiles files = scans.filesOf(scan);
        if (files.unread() != null) {
            return plan;
        }
        boolean changed = false;
        List<List<DataFile>> unknown = new ArrayList<>();
        List<List<Expr>> rows = new ArrayList<>();
        for (int i = 0; i < scan.parts().size(); i++) {
            FileScan.Part part = scan.parts().get(i);
            Map<DataFile, FileStatistics> figures = files.exactFigures(i, wanted(aggregate, scan));
            List<DataFile> covered =
                    part.files().stream().filter(figures::containsKey).toList();
            List<FileStatistics> known = covered.stream().map(figures::get).toList();
            changed |= !covered.isEmpty();
            unknown.add(part.files().stream()
                    .filter(file -> !figures.containsKey(file))
                    .toList());
            if (known.stream().anyMatch(file -> file.rows() > 0)) {
                rows.add(partial(aggregate, scan, part, known));
            }
        }
        return changed ? combine(aggregate, rows, scans.narrow(scan, unknown, ScannedFiles.Unread.ANSWERED)) : plan;
    }

    private static boolean fits(Aggregate aggregate, FileScan scan) {
        return Exprs.isTrue(scan.filter())
                && scan.sample() instanceof Sample.Everything
                && aggregate.keys().stream().allMatch(key -> source(scan, key).origin() == ScanColumn.Origin.PARTITION)
                && aggregate.measures().stream().allMatch(measure -> fits(measure, scan));
    }

    private static boolean fits(Measure measure, FileScan scan) {
        if (measure.distinct()
                || !Exprs.isTrue(measure.filter())
                || measure.arguments().size() > 1) {
            return false;
        }
        return List.of("count", "min", "max").contains(measure.function().name())
                && measure.arguments().stream()
                        .allMatch(argument -> argument instanceof Literal
                                || (argument instanceof Column column
                                        && List.of(ScanColumn.Origin.DATA, ScanColumn.Origin.PARTITION)
                                                .contains(source(scan, column).origin())));
    }

    private static ScanColumn source(FileScan scan, Column column) {
        return scan.columns().get(scan.output().indexOf(column));
    }

    /** The positions of the stored columns that the measures read. */
    private static Set<Integer> wanted(Aggregate aggregate, FileScan scan) {
        Set<Integer> positions = new HashSet<>();
        for (Measure measure : aggregate.measures()) {
            if (argument(measure) instanceof Column column
                    && source(scan, column).origin() == ScanColumn.Origin.DATA) {
                positions.add(source(scan, column).index());
            }
        }
        return positions;
    }

    private static Expr argument(Measure measure) {
        return measure.arguments().isEmpty()
                ? Literal.TRUE
                : measure.arguments().getFirst();
    }

    /** The row that aggregating these files of one partition would give. */
    private static List<Expr> partial(
            Aggregate aggregate, FileScan scan, FileScan.Part part, List<FileStatistics> files) {
        List<Expr> row = new ArrayList<>();
        for (Column key : aggregate.keys()) {
            row.add(new Literal(key.type(), part.values().get(source(scan, key).index())));
        }
        for (Measure measure : aggregate.measures()) {
            long count = 0;
            Object min = null;
            Object max = null;
            for (FileStatistics file : files) {
                Range range = range(argument(measure), scan, part, file);
                count += file.rows() - range.nulls();
                min = ColumnStatistics.least(min, range.min());
                max = ColumnStatistics.greatest(max, range.max());
            }
            String name = measure.function().name();
            row.add(new Literal(
                    measure.column().type(), name.equals("count") ? (Object) count : name.equals("min") ? min : max));
        }
        return row;
    }

    private static Range range(Expr argument, FileScan scan, FileScan.Part part, FileStatistics file) {
        if (!(argument instanceof Column column)) {
            return constant(((Literal) argument).value(), file);
        }
        ScanColumn source = source(scan, column);
        return source.origin() == ScanColumn.Origin.PARTITION
                ? constant(part.values().get(source.index()), file)
                : requireNonNull(file.columns().get(source.index()));
    }

    private static Range constant(@Nullable Object value, FileStatistics file) {
        return value == null || file.rows() == 0 ? new Range(file.rows(), null, null) : new Range(0, value, value);
    }

    /** Aggregates the known rows together with the aggregate of the files that are left. */
    private Plan combine(Aggregate aggregate, List<List<Expr>> known, FileScan rest) {
        List<Column> both = copies(aggregate.output());
        int keys = aggregate.keys().size();
        List<Measure> partial = new ArrayList<>();
        List<Measure> total = new ArrayList<>();
        for (Measure measure : aggregate.measures()) {
            List<Expr> argument = List.of(both.get(keys + total.size()));
            String name = measure.function().name().equals("count")
                    ? "sum"
                    : measure.function().name();
            Signature function = Aggregates.resolve(name, Exprs.arguments(argument), scans.context());
            partial.add(new Measure(
                    columns.copy(measure.column()), measure.function(), measure.arguments(), false, Literal.TRUE));
            total.add(new Measure(measure.column(), function, argument, false, Literal.TRUE));
        }
        Plan rows = new Union(
                List.of(new Values(copies(both), known), new Aggregate(rest, aggregate.keys(), partial)), both);
        Plan combined = new Aggregate(rows, List.copyOf(both.subList(0, keys)), total);
        return keys == 0 ? combined : new Project(combined, aggregate.output(), List.copyOf(combined.output()));
    }

    private List<Column> copies(List<Column> models) {
        return models.stream().map(columns::copy).toList();
    }
}
