package dev.skep.function.aggregate;

import static dev.skep.type.Primitive.BIGINT;
import static dev.skep.type.Primitive.DOUBLE;
import static dev.skep.type.Primitive.INT;

import dev.skep.type.ArrayType;
import dev.skep.type.Field;
import dev.skep.type.StructType;
import dev.skep.type.Type;
import dev.skep.vector.DoubleVector;
import dev.skep.vector.Elements;
import dev.skep.vector.ListVector;
import dev.skep.vector.LongVector;
import dev.skep.vector.Rows;
import dev.skep.vector.StructVector;
import dev.skep.vector.key.KeyTable;
import java.util.List;

/** The distinct doubles of each group, and how often each came. */
final class ValueCounts {
    static final Type STATE =
            new ArrayType(new StructType(List.of(new Field("value", DOUBLE), new Field("count", BIGINT))));

    private final KeyTable entries = KeyTable.of(List.of(INT, DOUBLE));
    private final Membership members = new Membership();
    private double[] values = new double[0];
    private long[] counts = new long[0];

    void grow(int groups) {
        members.grow(groups);
    }

    /** The number of distinct values, summed over the groups. */
    int size() {
        return members.size();
    }

    /** Counts doubles that are not NULL, whose rows are their groups. */
    void add(Elements doubles) {
        for (int entry : enter(doubles)) {
            counts[entry]++;
        }
    }

    /** Adds what {@link #lists} gave. */
    void merge(int[] groups, ListVector states, int size) {
        Elements all = Elements.of(states, size);
        StructVector pairs = (StructVector) all.values();
        int[] found = enter(new Elements(all.count(), Rows.gather(groups, all.rows(), all.count()), pairs.field(0)));
        long[] added = ((LongVector) pairs.field(1)).values();
        for (int i = 0; i < found.length; i++) {
            counts[found[i]] += added[i];
        }
    }

    private int[] enter(Elements doubles) {
        int[] found = doubles.numberIn(entries);
        values = Capacity.atLeast(values, entries.size());
        counts = Capacity.atLeast(counts, entries.size());
        int[] owners = new int[entries.size() - members.size()];
        for (int i = 0, added = 0; added < owners.length; i++) {
            if (found[i] == members.size() + added) {
                owners[added++] = doubles.rows()[i];
                values[found[i]] = ((DoubleVector) doubles.values()).get(i);
            }
        }
        members.append(owners, owners.length);
        return found;
    }

    /** Some groups' values and counts, of type {@link #STATE}. */
    ListVector lists(int from, int to) {
        int size = members.size();
        return members.lists(
                new StructVector(size, null, new DoubleVector(size, null, values), new LongVector(size, null, counts)),
                from,
                to);
    }

    long bytes() {
        return entries.bytes() + members.bytes() + 16L * values.length;
    }
}
