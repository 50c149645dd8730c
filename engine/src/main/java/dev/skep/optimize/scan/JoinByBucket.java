package dev.skep.optimize.scan;

import dev.skep.catalog.Table;
import dev.skep.expr.Column;
import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import dev.skep.optimize.rule.Rule;
import dev.skep.plan.FileScan;
import dev.skep.plan.Join;
import dev.skep.plan.JoinKeys;
import dev.skep.plan.Plan;
import dev.skep.plan.Project;
import dev.skep.plan.Sample;
import dev.skep.plan.ScanColumn;
import dev.skep.plan.Union;
import dev.skep.storage.DataFile;
import dev.skep.type.Layout;
import dev.skep.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Tables that Skep has bucketed alike on a join's keys need no partitioning: each pair of buckets is joined by itself. */
public record JoinByBucket(ScanPlanner scans) implements Rule {
    @Override
    public Plan apply(Plan plan) {
        if (!(plan instanceof Join join && join.strategy() == Join.Strategy.PARTITIONED && join.mark() == null)) {
            return plan;
        }
        JoinKeys keys = JoinKeys.of(join);
        Hash left = hashOf(join.left(), keys.left());
        Hash right = left == null ? null : hashOf(join.right(), keys.right());
        if (left == null || !left.equals(right)) {
            return plan;
        }
        List<Plan> joins = new ArrayList<>();
        for (int bucket = 0; bucket < left.buckets; bucket++) {
            joins.add(new Join(
                    join.kind(),
                    only(join.left(), bucket),
                    only(join.right(), bucket),
                    join.condition(),
                    null,
                    Join.Strategy.BUCKET));
        }
        return new Union(joins, join.output());
    }

    /** How a side's rows were dealt: by which of the join's keys, in which order and of which types. */
    private record Hash(List<Integer> keys, List<Type> types, int version, int buckets) {}

    private @Nullable Hash hashOf(Plan plan, List<Expr> keys) {
        if (plan instanceof Project project && project.expressions().stream().allMatch(Exprs::isDeterministic)) {
            return hashOf(
                    project.input(),
                    keys.stream()
                            .map(key -> Exprs.substitute(key, project.assignments()))
                            .toList());
        }
        if (!(plan instanceof FileScan scan && scan.sample() instanceof Sample.Everything)) {
            return null;
        }
        ScannedFiles files = scans.filesOf(scan);
        Table table = files.table();
        if (table == null || !table.bucketing().isBucketed() || !isDealtBySkep(scan, files, table)) {
            return null;
        }
        List<Integer> places = new ArrayList<>();
        List<Type> types = new ArrayList<>();
        for (String name : table.bucketing().columns()) {
            Optional<Column> key = scan.columns().stream()
                    .filter(column -> column.origin() == ScanColumn.Origin.DATA
                            && table.columns().get(column.index()).name().equals(name))
                    .map(ScanColumn::column)
                    .filter(keys::contains)
                    .findFirst();
            // The two zeros of a double are equal, and hash differently.
            if (key.isEmpty()
                    || key.get().type().layout() == Layout.DOUBLE
                    || key.get().type().isNested()) {
                return null;
            }
            places.add(keys.indexOf(key.get()));
            types.add(key.get().type());
        }
        return new Hash(
                places, types, table.bucketingVersion(), table.bucketing().count());
    }

    private static boolean isDealtBySkep(FileScan scan, ScannedFiles files, Table table) {
        for (int part = 0; part < scan.parts().size(); part++) {
            for (DataFile file : scan.parts().get(part).files()) {
                if (file.size() > 0
                        && BucketFiles.verifiedNumber(file, files.figures(part).get(file), table) < 0) {
                    return false;
                }
            }
        }
        return true;
    }

    private Plan only(Plan side, int bucket) {
        if (side instanceof FileScan scan) {
            List<List<DataFile>> files = scan.parts().stream()
                    .map(part -> part.files().stream()
                            .filter(file -> BucketFiles.number(file) == bucket)
                            .toList())
                    .toList();
            return scans.narrow(scan, files, ScannedFiles.Unread.SKIPPED);
        }
        return Rule.mapInputs(side, input -> only(input, bucket));
    }
}
