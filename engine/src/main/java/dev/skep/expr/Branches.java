package dev.skep.expr;

import dev.skep.type.Type;
import dev.skep.vector.Batch;
import dev.skep.vector.Rows;
import dev.skep.vector.Vector;
import dev.skep.vector.VectorBuilder;

/** Puts together the result of CASE or COALESCE, whose branches each supply some of a batch's rows. */
final class Branches {
    private final Batch batch;
    private final VectorBuilder values;
    /** For each row, the place of its value in {@link #values}. */
    private final int[] places;

    private int[] open;
    private int openCount;
    private Batch openRows;

    Branches(Type type, Batch batch) {
        this.batch = batch;
        openCount = batch.size();
        values = VectorBuilder.of(type, openCount);
        places = new int[openCount];
        open = Rows.range(0, openCount);
        openRows = batch;
    }

    /** The rows that have no value yet. */
    Batch open() {
        return openRows;
    }

    /** Gives their values to some of the open rows, which are named by their ascending places among those. */
    void settle(int[] chosen, Vector chosenValues) {
        int first = values.size();
        for (int i = 0; i < chosen.length; i++) {
            places[open[chosen[i]]] = first + i;
        }
        values.addAll(chosenValues);
        open = Rows.gather(open, Rows.complement(chosen, openCount), openCount - chosen.length);
        openCount = open.length;
        openRows = batch.select(open, openCount);
    }

    /** The whole result, in which the rows still open have the values of {@code rest}. */
    Vector finish(Node rest) {
        if (openCount == batch.size()) {
            return rest.evaluate(batch);
        }
        if (openCount > 0) {
            settle(Rows.range(0, openCount), rest.evaluateFlat(openRows));
        }
        return values.build().gather(places, batch.size());
    }
}
