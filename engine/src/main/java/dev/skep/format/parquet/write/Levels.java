package dev.skep.format.parquet.write;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.type.ArrayType;
import dev.skep.type.MapType;
import dev.skep.type.StructType;
import dev.skep.type.Type;
import dev.skep.vector.FlatVector;
import dev.skep.vector.ListVector;
import dev.skep.vector.Rows;
import dev.skep.vector.StructVector;
import java.util.Arrays;
import java.util.Iterator;

/**
 * The levels of a batch on the way down from a nested column to one of its leaves.
 *
 * @param rows for each entry, the row of the vector at this depth; -1 where something above it is NULL or empty
 * @param depth the number of lists around this depth
 */
record Levels(int[] rows, int[] definitions, int[] repetitions, int depth) {
    static Levels ofRows(int count) {
        return new Levels(Rows.range(0, count), new int[count], new int[count], 0);
    }

    /** Hands each leaf of a type its levels and values. */
    void shred(Type type, FlatVector values, boolean optional, Iterator<ChunkEncoder> leaves) {
        Levels here = enter(values, optional);
        switch (type) {
            case StructType struct -> {
                for (int i = 0; i < struct.fields().size(); i++) {
                    here.shred(struct.fields().get(i).type(), ((StructVector) values).field(i), true, leaves);
                }
            }
            case ArrayType(var element) ->
                here.expand((ListVector) values).shred(element, ((ListVector) values).elements(), true, leaves);
            case MapType(var key, var value) -> {
                Levels entries = here.expand((ListVector) values);
                StructVector pairs = (StructVector) ((ListVector) values).elements();
                entries.shred(key, pairs.field(0), false, leaves);
                entries.shred(value, pairs.field(1), true, leaves);
            }
            default -> {
                int[] present = Arrays.stream(here.rows).filter(row -> row >= 0).toArray();
                leaves.next()
                        .addEntries(here, values.gather(present, present.length).with(present.length, null));
            }
        }
    }

    private Levels enter(FlatVector values, boolean optional) {
        int[] live = rows.clone();
        int[] deeper = definitions.clone();
        for (int i = 0; i < live.length; i++) {
            if (live[i] >= 0 && values.isNull(live[i])) {
                if (!optional) {
                    throw new SkepException(ErrorCode.INVALID_VALUE, "Parquet files cannot hold a map with a NULL key");
                }
                live[i] = -1;
            }
            deeper[i] += live[i] >= 0 && optional ? 1 : 0;
        }
        return new Levels(live, deeper, repetitions, depth);
    }

    /** One entry for each element, and one for each list that has none. */
    private Levels expand(ListVector lists) {
        int total = 0;
        for (int row : rows) {
            total = Math.addExact(total, row < 0 ? 1 : Math.max(1, lists.length(row)));
        }
        Levels inside = new Levels(new int[total], new int[total], new int[total], depth + 1);
        for (int i = 0, at = 0; i < rows.length; i++) {
            int length = rows[i] < 0 ? 0 : lists.length(rows[i]);
            for (int k = 0; k < Math.max(1, length); k++, at++) {
                inside.rows[at] = length == 0 ? -1 : lists.start(rows[i]) + k;
                inside.definitions[at] = definitions[i] + (length == 0 ? 0 : 1);
                inside.repetitions[at] = k == 0 ? repetitions[i] : inside.depth;
            }
        }
        return inside;
    }
}
