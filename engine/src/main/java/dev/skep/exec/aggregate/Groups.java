package dev.skep.exec.aggregate;

import static java.util.Objects.requireNonNull;

import dev.skep.config.LanguageSettings;
import dev.skep.exec.Batches;
import dev.skep.exec.Execution;
import dev.skep.exec.Operator;
import dev.skep.exec.Pipe;
import dev.skep.exec.spill.StoredRows;
import dev.skep.plan.Aggregate;
import dev.skep.plan.TwoSteps;
import dev.skep.type.Type;
import dev.skep.vector.Batch;
import dev.skep.vector.Concatenation;
import dev.skep.vector.MemoryBudget;
import dev.skep.vector.Rows;
import dev.skep.vector.key.Hashing;
import dev.skep.vector.key.KeySort;
import dev.skep.vector.key.SortKeys;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The groups of all threads. Each thread fills a table of its own. Few groups are merged into one table in the end.
 * Many are dealt into partitions, as is a table that outgrows its memory, and each partition is merged by one thread.
 */
final class Groups {
    /** Up to this many groups come out in the order of their keys, as they do from Hive's one reducer. */
    private static final int FEW_GROUPS = 1 << 14;

    private static final int DEALING_COST = 2;
    private static final int CACHED_GROUPS = 1 << 15;

    private static final int MAX_SLOT_BYTES = 512;
    private static final int PARTITIONS = 64;
    private static final int MORSEL_GROUPS = 1 << 15;
    private static final int STEP = 1 << 13;
    private static final int HEAVY_GROUP_BYTES = 256 << 10;
    /** A table smaller than this is not worth dealing out, however short memory is. */
    private static final long MIN_SPILL_BYTES = 32 << 10;
    /** After this many rounds of dealing, what is too large is a single group. */
    private static final int MAX_ROUNDS = 4;

    private final List<Type> keyTypes;
    private final List<Aggregate.Measure> measures;
    private final Execution execution;
    private final boolean givesStates;
    private final int round;
    private final @Nullable GroupTable[] tables;
    private final MemoryBudget.Reservation[] reservations;
    private final long share;

    private @Nullable StoredRows dealt;

    Groups(List<Type> keyTypes, List<Aggregate.Measure> measures, Execution execution) {
        this(keyTypes, measures, false, 0, execution);
    }

    /** With {@code givesStates}, it emits the measures' states in place of their results. */
    Groups(List<Type> keyTypes, List<Aggregate.Measure> measures, boolean givesStates, int round, Execution execution) {
        this.givesStates = givesStates;
        this.keyTypes = keyTypes;
        this.measures = measures;
        this.execution = execution;
        this.round = round;
        tables = new GroupTable[execution.threads()];
        reservations = new MemoryBudget.Reservation[tables.length];
        Arrays.setAll(reservations, _ -> execution.memory().reserve());
        share = execution.memory().limit() / (3L * tables.length);
    }

    GroupTable table(int worker) {
        GroupTable table = tables[worker];
        if (table == null) {
            table = new GroupTable(keyTypes, measures, execution.functions());
            tables[worker] = table;
        }
        return table;
    }

    void merge(int worker, Batch states) {
        table(worker).merge(states);
        account(worker);
    }

    /** Books a table's memory after rows were added, and empties it into the partitions if there is too little. */
    void account(int worker) {
        GroupTable table = table(worker);
        long bytes = table.bytes();
        if (bytes < MIN_SPILL_BYTES) {
            return;
        }
        if (table.size() == 1 || round == MAX_ROUNDS) {
            reservations[worker].resize(bytes, "the state of one group");
        } else if (bytes > share || !reservations[worker].tryResize(bytes)) {
            deal(worker);
        }
    }

    private void deal(int worker) {
        GroupTable table = tables[worker];
        if (table != null) {
            int[] keys = Rows.range(0, keyTypes.size());
            Operator writer = partitions(table)
                    .writer(batch ->
                            StoredRows.byHash(Hashing.of(batch.columns(keys), batch.size()), PARTITIONS, round));
            for (int from = 0; from < table.size(); from += STEP) {
                execution.checkRunning();
                writer.accept(table.states(from, Math.min(from + STEP, table.size())));
            }
            writer.end();
            release(worker);
        }
    }

    private void release(int worker) {
        tables[worker] = null;
        reservations[worker].close();
    }

    private synchronized StoredRows partitions(GroupTable model) {
        if (dealt == null) {
            List<Type> types = new ArrayList<>(keyTypes);
            types.addAll(model.stateTypes());
            dealt = new StoredRows(types, PARTITIONS, execution);
        }
        return dealt;
    }

    /** Pushes the keys and results of all groups. */
    void emit(Pipe out) {
        int largest = 0;
        long total = 0;
        for (int worker = 0; worker < tables.length; worker++) {
            total += sizeOf(worker);
            largest = sizeOf(worker) > sizeOf(largest) ? worker : largest;
        }
        long others = total - sizeOf(largest);
        if (dealt == null && others > FEW_GROUPS && (emitSorted(out) || emitOverlapping(out))) {
            return;
        }
        // Merging on one thread touches a group once, and dealing touches it several times but on all threads.
        if (dealt == null && (others <= FEW_GROUPS || others * tables.length <= DEALING_COST * total)) {
            mergeInto(largest);
        }
        if (dealt != null || filled().size() > 1) {
            execution.parallel(tables.length, this::deal);
            out.run(PARTITIONS, (partition, _, operator) -> emitPartition(partition, operator));
            return;
        }
        GroupTable merged = table(largest);
        int size = merged.size();
        if (size <= FEW_GROUPS) {
            out.run(1, (_, _, operator) -> pushInOrder(allRows(merged), operator));
        } else {
            out.run(
                    Math.ceilDiv(size, MORSEL_GROUPS),
                    (morsel, _, operator) -> push(
                            merged, morsel * MORSEL_GROUPS, Math.min((morsel + 1) * MORSEL_GROUPS, size), operator));
        }
        release(largest);
    }

    /** Answers false, having done nothing, unless the tables are {@link Stretches}. */
    private boolean emitSorted(Pipe out) {
        Stretches stretches = Stretches.of(filled(), MORSEL_GROUPS);
        if (stretches == null) {
            return false;
        }
        GroupTable merged = new GroupTable(keyTypes, measures, execution.functions());
        stretches.shared().forEach(group -> merged.merge(group.table().states(group.from(), group.to())));
        List<Stretches.Stretch> all = new ArrayList<>(stretches.own());
        all.add(new Stretches.Stretch(merged, 0, merged.size()));
        out.run(all.size(), (morsel, _, operator) -> {
            Stretches.Stretch stretch = all.get(morsel);
            push(stretch.table(), stretch.from(), stretch.to(), operator);
        });
        IntStream.range(0, tables.length).forEach(this::release);
        return true;
    }

    /** Answers false, having done nothing, unless the tables suit an {@link Overlap}. */
    private boolean emitOverlapping(Pipe out) {
        List<GroupTable> filled = filled();
        // The results of groups that have handed their states over are worked out too, and must be cheap and harmless.
        if (filled.size() > Overlap.MAX_TABLES || !measures.stream().allMatch(TwoSteps::hasPlainState)) {
            return false;
        }
        List<Overlap.Remainder> remainders = Overlap.merge(filled, MORSEL_GROUPS, execution);
        out.run(remainders.size(), (morsel, _, operator) -> {
            Overlap.Remainder left = remainders.get(morsel);
            if (left.own().length == left.to() - left.from()) {
                push(left.table(), left.from(), left.to(), operator);
            } else {
                Batch own = rows(left.table(), left.from(), left.to());
                Batches.push(own, left.own(), left.own().length, execution.batchRows(), operator);
            }
        });
        IntStream.range(0, tables.length).forEach(this::release);
        return true;
    }

    /** The tables that have groups, the largest first. */
    private List<GroupTable> filled() {
        return IntStream.range(0, tables.length)
                .filter(worker -> sizeOf(worker) > 0)
                .mapToObj(this::table)
                .sorted(Comparator.comparingInt(GroupTable::size).reversed())
                .toList();
    }

    private void mergeInto(int target) {
        for (int worker = 0; worker < tables.length; worker++) {
            if (worker != target) {
                for (int from = 0; from < sizeOf(worker); from += STEP) {
                    execution.checkRunning();
                    merge(target, table(worker).states(from, Math.min(from + STEP, sizeOf(worker))));
                }
                release(worker);
            }
        }
    }

    private int sizeOf(int worker) {
        GroupTable table = tables[worker];
        return table == null ? 0 : table.size();
    }

    private void emitPartition(int partition, Operator out) {
        Groups merged = new Groups(keyTypes, measures, givesStates, round + 1, execution);
        merged.table(0).reserve((int)
                Math.min(requireNonNull(dealt).rows(partition), Math.min(CACHED_GROUPS, share / MAX_SLOT_BYTES)));
        dealt.drain(partition, states -> merged.merge(0, states));
        if (merged.dealt == null) {
            push(merged.table(0), 0, merged.sizeOf(0), out);
            merged.release(0);
        } else {
            merged.deal(0);
            for (int inner = 0; inner < PARTITIONS; inner++) {
                merged.emitPartition(inner, out);
            }
        }
    }

    private void push(GroupTable table, int from, int to, Operator out) {
        int step = execution.batchRows();
        for (int at = from; at < to && !out.isSatisfied(); at += step) {
            out.accept(rows(table, at, Math.min(at + step, to)));
        }
    }

    private Batch rows(GroupTable table, int from, int to) {
        return givesStates ? table.states(from, to) : table.results(from, to);
    }

    /** Few groups with large states, as those of percentiles are, have their results worked out by all threads. */
    private Batch allRows(GroupTable table) {
        int size = table.size();
        if (size <= 1 || table.bytes() < (long) HEAVY_GROUP_BYTES * size || !hasSmallResults()) {
            return rows(table, 0, size);
        }
        Batch[] each = new Batch[size];
        execution.parallel(
                size, group -> each[group] = rows(table, group, group + 1).copy());
        return Concatenation.ofBatches(List.of(each));
    }

    /** Collected lists are as large as their states, and putting them together again would cost more than it saves. */
    private boolean hasSmallResults() {
        return !givesStates
                && measures.stream()
                        .noneMatch(measure -> measure.column().type().isNested());
    }

    private void pushInOrder(Batch results, Operator out) {
        int size = results.size();
        if (size <= 1) {
            out.accept(results);
            return;
        }
        boolean nullsFirst = !execution.settings().get(LanguageSettings.NULLS_LAST);
        List<SortKeys.Direction> ascending =
                Collections.nCopies(keyTypes.size(), new SortKeys.Direction(false, nullsFirst));
        int[] order = KeySort.order(results.flatColumns(Rows.range(0, keyTypes.size())), ascending, size);
        Batches.push(results, order, size, execution.batchRows(), out);
    }
}
