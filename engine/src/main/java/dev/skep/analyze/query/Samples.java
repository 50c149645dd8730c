package dev.skep.analyze.query;

import dev.skep.analyze.expression.Binder;
import dev.skep.analyze.expression.Calls;
import dev.skep.analyze.expression.Clause;
import dev.skep.analyze.expression.Place;
import dev.skep.analyze.scope.Source;
import dev.skep.catalog.Bucketing;
import dev.skep.catalog.Table;
import dev.skep.error.Position;
import dev.skep.error.SkepException;
import dev.skep.expr.Expr;
import dev.skep.expr.Literal;
import dev.skep.plan.Filter;
import dev.skep.plan.Limit;
import dev.skep.plan.Plan;
import dev.skep.plan.Sample;
import dev.skep.plan.TableScan;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.Relation;
import dev.skep.type.Primitive;
import java.util.List;

/** Applies TABLESAMPLE to the scan of a table. */
record Samples(Block block) {
    Source apply(Relation.Sample sample, Source source) {
        var scan = (TableScan) source.plan();
        Plan plan = switch (sample) {
            case Relation.Sample.Rows(long count) -> new Limit(scan, 0, count);
            case Relation.Sample.Bytes(long count) -> reading(scan, new Sample.Size(count));
            case Relation.Sample.Percent(double percent, Position position) -> {
                if (percent > 100) {
                    throw SkepException.invalid(position, "a percentage must be from 0 to 100");
                }
                yield reading(scan, new Sample.Percent(percent));
            }
            case Relation.Sample.Bucket bucket -> bucket(bucket, scan.table(), source);
        };
        return new Source(plan, source.scope());
    }

    /** As in Hive, the rows are tested even where whole files are chosen, in case they were loaded as they came. */
    Plan bucket(Relation.Sample.Bucket sample, Table table, Source source) {
        if (sample.bucket() < 1 || sample.bucket() > sample.outOf()) {
            throw SkepException.invalid(sample.position(), "the bucket must be from 1 to " + sample.outOf());
        }
        if (sample.on().size() > 2) {
            throw SkepException.invalid(sample.on().get(2).position(), "a sample is taken ON one or two expressions");
        }
        Bucketing bucketing = table.bucketing();
        if (sample.on().isEmpty() && !bucketing.isBucketed()) {
            throw SkepException.invalid(
                    sample.position(), "the table has no buckets, so the sample needs ON and a column, or ON rand()");
        }
        Binder binder = block.correlated(null).binder(source.scope(), Clause.scalar(Place.TABLESAMPLE));
        List<Expr> bucketColumns = bucketing.columns().stream()
                .map(name -> binder.names().column(new Identifier(name, false, sample.position())))
                .toList();
        List<Expr> keys = sample.on().isEmpty() ? bucketColumns : binder.bindAll(sample.on());
        Calls calls = binder.calls();
        Expr hash = calls.scalar("bucket_hash_v" + table.bucketingVersion(), keys);
        Expr bucket = calls.scalar("%", calls.scalar("&", hash, integer(Integer.MAX_VALUE)), integer(sample.outOf()));
        Plan files = source.plan() instanceof TableScan scan && bucketing.isBucketed() && keys.equals(bucketColumns)
                ? reading(scan, new Sample.Buckets(sample.bucket(), sample.outOf()))
                : source.plan();
        return new Filter(files, calls.scalar("=", bucket, integer(sample.bucket() - 1)));
    }

    private static Plan reading(TableScan scan, Sample sample) {
        return new TableScan(scan.table(), scan.alias(), scan.columns(), sample);
    }

    private static Literal integer(long value) {
        return new Literal(Primitive.INT, value);
    }
}
