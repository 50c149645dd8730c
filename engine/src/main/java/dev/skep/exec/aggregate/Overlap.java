package dev.skep.exec.aggregate;

import dev.skep.exec.Execution;
import dev.skep.vector.Batch;
import dev.skep.vector.Rows;
import java.util.ArrayList;
import java.util.List;

/**
 * Merges a few large tables without moving their keys. All threads look the groups of each table up in the tables
 * before it. Those that are found hand their states over, and the rest stay where they are.
 */
final class Overlap {
    /** With more, the look-ups cost more than dealing the groups into partitions. */
    static final int MAX_TABLES = 4;

    private Overlap() {}

    /** Those groups of a table, from {@code from} up to {@code to}, whose distances from the first are in {@code own}. */
    record Remainder(GroupTable table, int from, int to, int[] own) {}

    /** What is left of the tables, which has each group once. */
    static List<Remainder> merge(List<GroupTable> tables, int step, Execution execution) {
        List<Stretches.Stretch> stretches = new ArrayList<>();
        for (GroupTable table : tables) {
            for (int from = 0; from < table.size(); from += step) {
                stretches.add(new Stretches.Stretch(table, from, Math.min(from + step, table.size())));
            }
        }
        Remainder[] remainders = new Remainder[stretches.size()];
        execution.parallel(remainders.length, i -> remainders[i] = handOver(stretches.get(i), tables));
        return List.of(remainders);
    }

    private static Remainder handOver(Stretches.Stretch stretch, List<GroupTable> tables) {
        GroupTable source = stretch.table();
        int[] own = Rows.range(0, stretch.to() - stretch.from());
        for (GroupTable earlier : tables.subList(0, tables.indexOf(source))) {
            int[] ids = Rows.gather(earlier.find(source, stretch.from(), stretch.to()), own, own.length);
            int[] absent = Rows.negative(ids, ids.length);
            int[] found = Rows.notNegative(ids, ids.length);
            if (found.length > 0) {
                Batch states = source.states(stretch.from(), stretch.to());
                synchronized (tables) {
                    earlier.merge(
                            states.select(Rows.gather(own, found, found.length), found.length),
                            Rows.gather(ids, found, found.length));
                }
            }
            own = Rows.gather(own, absent, absent.length);
        }
        return new Remainder(source, stretch.from(), stretch.to(), own);
    }
}
