package dev.skep.command.write;

import static java.util.Objects.requireNonNullElse;

import dev.skep.catalog.Listing;
import dev.skep.catalog.Partition;
import dev.skep.catalog.Snapshot;
import dev.skep.catalog.Table;
import dev.skep.catalog.Transaction;
import dev.skep.command.CommandContext;
import dev.skep.command.PlannedQuery;
import dev.skep.command.Result;
import dev.skep.plan.Plan;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;

/** All that one statement writes. It takes effect at {@link #commit}, or not at all. */
public final class PendingWrites implements AutoCloseable {
    private final CommandContext context;
    private final Transaction transaction;
    private final Map<Long, PendingFiles> tables = new LinkedHashMap<>();

    public PendingWrites(CommandContext context) {
        this.context = context;
        transaction = context.catalog().begin(context.settings(), context.warnings());
    }

    /** What EXPLAIN shows for these writes. */
    public static List<PlannedQuery> explain(List<? extends Write> writes, CommandContext context) {
        List<Plan> plans = context.optimize(plans(writes));
        List<PlannedQuery> work = new ArrayList<>();
        for (int i = 0; i < plans.size(); i++) {
            work.add(new PlannedQuery(plans.get(i), writes.get(i).destination()));
        }
        return work;
    }

    private static List<Plan> plans(List<? extends Write> writes) {
        List<Plan> plans = new ArrayList<>();
        for (Write write : writes) {
            plans.add(write.plan());
        }
        return plans;
    }

    public CommandContext context() {
        return context;
    }

    public Transaction transaction() {
        return transaction;
    }

    /** Creates a table at the commit. */
    void create(Table table) {
        transaction.create(table);
        tables.put(table.id(), new PendingFiles(table, true, transaction.write(table), context));
    }

    /** The same object for each call. */
    public PendingFiles to(Table table) {
        PendingFiles pendingFiles = tables.get(table.id());
        if (pendingFiles == null) {
            pendingFiles = new PendingFiles(table, false, transaction.write(table), context);
            tables.put(table.id(), pendingFiles);
        }
        return pendingFiles;
    }

    /** Stages the writes and commits them, with whatever else has been changed. */
    public Result run(List<? extends Write> writes) {
        return runUnless(() -> false, writes);
    }

    /** As {@link #run}, but changes nothing if the condition, such as that of an IF NOT EXISTS, holds at the commit. */
    Result runUnless(BooleanSupplier condition, List<? extends Write> writes) {
        List<Plan> plans;
        try (Snapshot snapshot = context.catalog().snapshot()) {
            plans = context.optimize(plans(writes));
            for (Write write : writes) {
                if (write instanceof TableInsert insert && insert.target().overwrite()) {
                    protect(insert.target(), snapshot);
                }
            }
        }
        long rows = 0;
        for (int i = 0; i < plans.size(); i++) {
            rows += writes.get(i).stage(plans.get(i), this);
        }
        settle();
        return transaction.commitUnless(condition) ? Result.changed(rows) : Result.NONE;
    }

    /** An overwrite that reads its own table must not undo what another statement does to that meanwhile. */
    private void protect(Target target, Snapshot snapshot) {
        Table table = target.table();
        if (context.listed(table) == null) {
            return;
        }
        protect(table);
        List<Partition> existing = target.dynamic().isEmpty()
                ? snapshot.partition(table, target.partition(context.settings())).stream()
                        .toList()
                : snapshot.partitions(table);
        to(table).expectNoOthersThan(existing);
    }

    /** Makes the commit fail if another statement changes a partition that the plans optimized so far depend on. */
    public List<Listing> protect(Table table) {
        Map<String, Listing> read = new TreeMap<>();
        for (Listing listing : requireNonNullElse(context.listed(table), List.<Listing>of())) {
            if (read.putIfAbsent(listing.partition().name(), listing) == null) {
                transaction.write(table).expect(listing.partition().name(), listing.files());
            }
        }
        return List.copyOf(read.values());
    }

    public void commit() {
        settle();
        transaction.commit();
    }

    private void settle() {
        for (PendingFiles pendingFiles : tables.values()) {
            pendingFiles.checkNothingLost();
            pendingFiles.settleStatistics();
        }
        context.execution().checkRunning();
    }

    @Override
    public void close() {
        transaction.close();
    }
}
