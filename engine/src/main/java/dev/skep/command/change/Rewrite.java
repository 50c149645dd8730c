package dev.skep.command.change;

import static java.util.Objects.requireNonNull;

import dev.skep.catalog.Listing;
import dev.skep.catalog.Partition;
import dev.skep.catalog.Snapshot;
import dev.skep.catalog.Table;
import dev.skep.command.CommandContext;
import dev.skep.command.Result;
import dev.skep.command.Work;
import dev.skep.command.write.Changes;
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
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A change of rows in two steps: find the files that it touches, reading only the columns that decide this; then read
 * just those files, write what becomes of their rows, and retire them.
 *
 * @param search gives the names of the touched files, each with the most source rows that one of its rows matches if it
 *     has a second column. Null if no old row changes
 * @param insert its plan ends in {@code file}
 * @param file the column by which the scan of the old rows is known
 * @param inserts whether rows are added for what the table lacks
 */
record Rewrite(@Nullable Plan search, TableInsert insert, Column file, boolean inserts) {
    List<Work> explain(CommandContext context) {
        List<Work> work = new ArrayList<>();
        if (search != null) {
            work.add(new Work(context.optimize(search), null));
        }
        work.add(new Work(context.optimize(insert.plan()), insert.destination()));
        return work;
    }

    Result run(CommandContext context) {
        Table table = insert.target().table();
        // With rand(), LIMIT or a script, the second reading might choose rows in files that the search did not.
        boolean everyFile = search != null && !Repeatability.holds(search);
        try (Changes changes = new Changes(context)) {
            Plan searching;
            Plan writing;
            List<Listing> listings;
            try (Snapshot snapshot = context.catalog().snapshot()) {
                searching = search == null ? null : context.optimize(search);
                listings = changes.protect(table);
                writing = context.optimize(insert.plan());
                if (searching == null || everyFile) {
                    listings = changes.protect(table);
                }
                if (inserts) {
                    // Two MERGEs must not both find a key missing, and each insert it into a new partition.
                    changes.transaction()
                            .write(table)
                            .expectPartitions(snapshot.partitions(table).stream()
                                    .map(Partition::name)
                                    .toList());
                }
            }
            if (searching != null) {
                Set<String> found = touched(searching, context);
                Predicate<DataFile> touched = candidate -> everyFile || found.contains(candidate.uri());
                Set<DataFile> read = new HashSet<>();
                writing = restrict(writing, touched, read);
                retire(read, found, listings, changes);
            }
            long rows = insert.stage(writing, changes);
            changes.commit();
            return Result.changed(rows);
        }
    }

    private void retire(Set<DataFile> read, Set<String> found, List<Listing> listings, Changes changes) {
        Set<String> retired = new HashSet<>();
        for (Listing listing : listings) {
            List<DataFile> files =
                    listing.files().stream().filter(read::contains).toList();
            files.forEach(each -> retired.add(each.uri()));
            if (!files.isEmpty()) {
                changes.to(insert.target().table()).rewrite(listing, files);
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

    /** The plan with only the touched files in its scan of the old rows, which are also added to {@code read}. */
    private Plan restrict(Plan plan, Predicate<DataFile> touched, Set<DataFile> read) {
        if (plan instanceof FileScan scan && scan.output().contains(file)) {
            List<List<DataFile>> files = scan.parts().stream()
                    .map(part -> part.files().stream().filter(touched).toList())
                    .toList();
            files.forEach(read::addAll);
            return scan.withFiles(files);
        }
        return Rule.mapInputs(plan, input -> restrict(input, touched, read));
    }
}
