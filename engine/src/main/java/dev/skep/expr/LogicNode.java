package dev.skep.expr;

import dev.skep.vector.Batch;
import dev.skep.vector.LongVector;
import dev.skep.vector.Rows;
import dev.skep.vector.Vector;
import java.util.Arrays;

/** AND and OR. Each term sees only the rows that no earlier term has decided. */
final class LogicNode implements Node {
    private final Node[] terms;
    /** The value of a term that decides the whole: 0 for AND and 1 for OR. */
    private final long deciding;

    LogicNode(Node[] terms, boolean deciding) {
        this.terms = terms;
        this.deciding = deciding ? 1 : 0;
    }

    @Override
    public Vector evaluate(Batch batch) {
        int size = batch.size();
        int[] open = Rows.range(0, size);
        int count = size;
        boolean[] sawNull = null;
        for (int t = 0; t < terms.length && count > 0; t++) {
            LongVector term = (LongVector) terms[t].evaluateFlat(batch.select(open, count));
            long[] values = term.values();
            boolean[] nulls = term.nulls();
            int[] stillOpen = new int[count];
            int kept = 0;
            if (nulls == null) {
                for (int i = 0; i < count; i++) {
                    stillOpen[kept] = open[i];
                    kept += (int) (values[i] ^ deciding);
                }
            } else {
                sawNull = sawNull == null ? new boolean[size] : sawNull;
                for (int i = 0; i < count; i++) {
                    sawNull[open[i]] |= nulls[i];
                    stillOpen[kept] = open[i];
                    kept += nulls[i] || values[i] != deciding ? 1 : 0;
                }
            }
            open = stillOpen;
            count = kept;
        }
        long[] result = new long[size];
        Arrays.fill(result, deciding);
        boolean[] resultNulls = sawNull == null ? null : new boolean[size];
        for (int i = 0; i < count; i++) {
            result[open[i]] = 1 - deciding;
            if (sawNull != null && resultNulls != null) {
                resultNulls[open[i]] = sawNull[open[i]];
            }
        }
        return new LongVector(size, resultNulls, result);
    }
}
