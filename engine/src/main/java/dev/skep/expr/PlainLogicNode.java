package dev.skep.expr;

import dev.skep.vector.Batch;
import dev.skep.vector.LongVector;
import dev.skep.vector.Rows;
import dev.skep.vector.Vector;
import java.util.Set;

/** AND and OR of terms that are so cheap, and so sure not to fail, that choosing their rows would cost more than it saves. */
final class PlainLogicNode implements Node {
    private static final Set<String> TESTS =
            Set.of("=", "<>", "<", "<=", ">", ">=", "<=>", "not", "isnull", "isnotnull");

    private final Node[] terms;
    /** 0 for OR. For AND it is 1, and inverts the terms and the result. */
    private final long inversion;

    PlainLogicNode(Node[] terms, boolean deciding) {
        this.terms = terms;
        inversion = deciding ? 0 : 1;
    }

    static boolean suits(Expr expression) {
        boolean plain = expression instanceof Call call
                ? TESTS.contains(call.name())
                : !(expression instanceof Cast || expression instanceof Case || expression instanceof Coalesce);
        return plain && expression.children().stream().allMatch(PlainLogicNode::suits);
    }

    @Override
    @SuppressWarnings("ShortCircuitBoolean") // Without branches, the loops are vectorized.
    public Vector evaluate(Batch batch) {
        int size = batch.size();
        long flip = inversion;
        long[] decided = new long[size];
        boolean[] sawNull = null;
        for (Node node : terms) {
            LongVector term = (LongVector) node.evaluateFlat(batch);
            long[] values = term.values();
            boolean[] nulls = term.nulls();
            if (nulls == null) {
                for (int i = 0; i < size; i++) {
                    decided[i] |= values[i] ^ flip;
                }
            } else {
                for (int i = 0; i < size; i++) {
                    decided[i] |= (values[i] ^ flip) & (nulls[i] ? 0 : 1);
                }
            }
            sawNull = Rows.eitherNull(sawNull, nulls, size);
        }
        boolean[] unknown = null;
        if (sawNull != null) {
            unknown = new boolean[size];
            for (int i = 0; i < size; i++) {
                unknown[i] = sawNull[i] & (decided[i] == 0);
            }
        }
        for (int i = 0; i < size; i++) {
            decided[i] ^= flip;
        }
        return new LongVector(size, unknown, decided);
    }
}
