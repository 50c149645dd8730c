package dev.skep.command.change;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.skep.catalog.Listing;
import dev.skep.catalog.Partition;
import dev.skep.catalog.Snapshot;
import dev.skep.catalog.Table;
import dev.skep.command.CommandContext;
import dev.skep.command.PlannedQuery;
import dev.skep.command.Result;
import dev.skep.command.write.PendingWrites;
import dev.skep.command.write.TableInsert;
import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.expr.Column;
import dev.skep.optimize.rule.Rule;
import dev.skep.plan.FileScan;
import dev.skep.plan.Plan;
import dev.skep.storage.DataFile;
import dev.skep.type.Primitive;
import dev.skep.vector.Batch;
import dev.skep.vector.Boxing;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A change of rows in two steps: find the files that it touches, reading only the columns that decide this; then read
 * just those files, write what becomes of their rows, and retire them.
 *
 * @param search null if no old row changes
 * @param insert its plan ends in {@code file}
 * @param file the column by which the scan of the old rows is known
 * @param inserts whether rows are added for what the table lacks
 */
record Rewrite(@Nullable Search search, TableInsert insert, Column file, boolean inserts) {
    /** The optimized plans; {@code searching} is null if there is no search. */
    private record Plans(@Nullable Plan searching, Plan writing) {}

    List<PlannedQuery> explain(CommandContext context) {
        Plans plans = optimize(context, () -> {});
        PlannedQuery writing = new PlannedQuery(plans.writing, insert.destination());
        return plans.searching == null ? List.of(writing) : List.of(new PlannedQuery(plans.searching, null), writing);
    }

    /** Calls {@code listed} when the partitions on which the outcome depends are listed, and as few others as can be. */
    private Plans optimize(CommandContext context, Runnable listed) {
        if (search != null && search.repeatable() && !search.sharesRows()) {
            Plan searching = context.optimize(search.plan());
            listed.run();
            return new Plans(searching, context.optimize(insert.plan()));
        }
        List<Plan> plans =
                context.optimize(search == null ? List.of(insert.plan()) : List.of(search.plan(), insert.plan()));
        listed.run();
        return new Plans(search == null ? null : plans.getFirst(), plans.getLast());
    }

    Result run(CommandContext context) {
        Table table = insert.target().table();
        boolean everyFile = search != null && !search.repeatable();
        try (PendingWrites pending = new PendingWrites(context)) {
            Plans plans;
            List<Listing> listings = new ArrayList<>();
            try (Snapshot snapshot = context.catalog().snapshot()) {
                plans = optimize(context, () -> listings.addAll(pending.protect(table)));
                if (inserts) {
                    // Two MERGEs must not both find a key missing, and each insert it into a new partition.
                    pending.transaction()
                            .write(table)
                            .expectPartitions(snapshot.partitions(table).stream()
                                    .map(Partition::name)
                                    .toList());
                }
            }
            Plan writing = plans.writing;
            if (plans.searching != null) {
                Set<String> found = touched(plans.searching, context);
                writing = everyFile ? writing : restrict(writing, found);
                retire(oldFiles(writing).collect(toSet()), found, listings, pending);
            }
            long rows = insert.stage(writing, pending);
            pending.commit();
            return Result.changed(rows);
        }
    }

    private void retire(Set<DataFile> read, Set<String> found, List<Listing> listings, PendingWrites pending) {
        Set<String> retired = new HashSet<>();
        for (Listing listing : listings) {
            List<DataFile> files =
                    listing.files().stream().filter(read::contains).toList();
            files.forEach(each -> retired.add(each.uri()));
            if (!files.isEmpty()) {
                pending.to(insert.target().table()).rewrite(listing, files);
            }
        }
        // Locks do not hold other programs off. A file that is copied and not retired would double its rows.
        if (retired.size() != read.size() || !retired.containsAll(found)) {
            throw new SkepException(
                    ErrorCode.CONFLICT,
                    "the files of " + insert.destination() + " changed while the statement ran. Run it again");
        }
    }

    private Set<String> touched(Plan searching, CommandContext context) {
        Set<String> files = new HashSet<>();
        for (Batch batch : context.execution().collect(searching)) {
            for (int row = 0; row < batch.size(); row++) {
                files.add((String) requireNonNull(Boxing.get(Primitive.STRING, batch.column(0), row)));
                if (batch.width() > 1
                        && Boxing.get(Primitive.BIGINT, batch.column(1), row) instanceof Long most
                        && most > 1) {
                    throw new SkepException(
                            ErrorCode.CONSTRAINT_VIOLATED,
                            "a row of " + insert.destination() + " matches " + most
                                    + " rows of the source, and MERGE allows only one. Remove the source's duplicates");
                }
            }
        }
        return files;
    }

    /** The plan with only the touched files in its scan of the old rows. */
    private Plan restrict(Plan plan, Set<String> touched) {
        if (plan instanceof FileScan scan && scan.output().contains(file)) {
            return scan.withFiles(scan.parts().stream()
                    .map(part -> part.files().stream()
                            .filter(each -> touched.contains(each.uri()))
                            .toList())
                    .toList());
        }
        return Rule.mapInputs(plan, input -> restrict(input, touched));
    }

    private Stream<DataFile> oldFiles(Plan plan) {
        return plan instanceof FileScan scan && scan.output().contains(file)
                ? scan.parts().stream().flatMap(part -> part.files().stream())
                : plan.inputs().stream().flatMap(this::oldFiles);
    }
}
