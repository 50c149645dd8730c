package dev.skep.expr;

import dev.skep.type.Type;
import dev.skep.vector.Batch;
import dev.skep.vector.FlatVector;
import dev.skep.vector.Rows;
import dev.skep.vector.Vector;
import dev.skep.vector.VectorBuilder;
import org.jspecify.annotations.Nullable;

/** Puts together the result of CASE or COALESCE, whose branches each supply some of a batch's rows. */
final class Branches {
    private final Batch batch;
    private final Type type;
    private final Node rest;
    /** The value of {@link #rest} if it is a constant, and then those of the rows that have one, branch by branch. */
    private @Nullable VectorBuilder values;
    /** For each row, the place of its value in {@link #values}. */
    private final int[] places;

    /** The rows that were open before the last branch, or null for all, and which of them that branch took. */
    private int @Nullable [] open;

    private int @Nullable [] taken;
    private Batch openRows;

    /** The rows that no branch takes get the values of {@code rest}. */
    Branches(Type type, Batch batch, Node rest) {
        this.batch = batch;
        this.type = type;
        this.rest = rest;
        places = new int[batch.size()];
        openRows = batch;
    }

    /** The rows that have no value yet. */
    Batch open() {
        if (taken != null) {
            int[] left = Rows.complement(taken, openRows.size());
            open = open == null ? left : Rows.gather(open, left, left.length);
            openRows = batch.select(open, left.length);
            taken = null;
        }
        return openRows;
    }

    /** Gives their values to some of the open rows, which are named by their ascending places among those. */
    void settle(int[] chosen, FlatVector chosenValues) {
        if (values == null) {
            values = VectorBuilder.of(type, chosen.length + 1);
            if (rest instanceof LiteralNode literal) {
                values.addAll(literal.spread(1));
            }
        }
        int first = values.size();
        int[] rows = open == null ? chosen : Rows.gather(open, chosen, chosen.length);
        for (int i = 0; i < rows.length; i++) {
            places[rows[i]] = first + i;
        }
        values.addAll(chosenValues);
        taken = chosen;
    }

    /** The whole result, in which the rows still open have the values of {@code last}. */
    Vector finish(Node last) {
        if (values == null) {
            return last.evaluate(batch);
        }
        if (!(last.equals(rest) && rest instanceof LiteralNode) && open().size() > 0) {
            settle(Rows.range(0, openRows.size()), last.evaluateFlat(openRows));
        }
        return values.build().gather(places, batch.size());
    }
}
