package dev.skep.expr;

import dev.skep.function.FunctionContext;
import dev.skep.function.Kernel;
import dev.skep.vector.Batch;
import dev.skep.vector.LongVector;
import dev.skep.vector.RowMask;
import dev.skep.vector.Rows;
import dev.skep.vector.Vector;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the rows for which a predicate is true, on one thread. Each conjunct sees only the rows that are left. */
public final class Selector {
    private interface Test {
        /** The rows that pass, in an array of just that length. */
        int[] rows(Batch batch);
    }

    private final Compiler compiler;
    private final List<Test> tests = new ArrayList<>();

    private Selector(Expr predicate, Compiler compiler) {
        this.compiler = compiler;
        Map<Column, LongRange> ranges = new HashMap<>();
        for (Expr conjunct : Exprs.conjuncts(predicate)) {
            Comparison comparison = Comparison.of(conjunct);
            if (comparison != null && comparison.operand() instanceof Column column && LongRange.covers(comparison)) {
                LongRange range = ranges.get(column);
                if (range == null) {
                    range = addRange(compiler.position(column));
                    ranges.put(column, range);
                }
                range.narrow(comparison);
            } else {
                Node node = compiler.compile(conjunct);
                tests.add(batch -> trueRows(node.evaluate(batch)));
            }
        }
    }

    private LongRange addRange(int position) {
        LongRange range = new LongRange();
        tests.add(batch -> range.rows((LongVector) batch.column(position).flat()));
        return range;
    }

    /** A selector for batches whose columns are {@code layout}. */
    public static Selector of(Expr predicate, List<Column> layout, FunctionContext context) {
        return new Selector(predicate, new Compiler(layout, context));
    }

    /** See {@link Kernel#beginSplit}. */
    public void beginSplit(long number) {
        compiler.beginSplit(number);
    }

    /** The rows that pass; there may be none. */
    public Batch filter(Batch batch) {
        Batch left = batch;
        for (int i = 0; i < tests.size() && left.size() > 0; i++) {
            int[] rows = tests.get(i).rows(left);
            left = left.select(rows, rows.length);
        }
        return left;
    }

    /** The numbers of the rows that pass, in an array of just that length. */
    public int[] rows(Batch batch) {
        int[] passed = null;
        Batch left = batch;
        for (int i = 0; i < tests.size() && left.size() > 0; i++) {
            int[] rows = tests.get(i).rows(left);
            left = left.select(rows, rows.length);
            passed = passed == null ? rows : Rows.gather(passed, rows, rows.length);
        }
        return passed == null ? Rows.range(0, batch.size()) : passed;
    }

    static int[] trueRows(Vector truths) {
        int size = truths.size();
        LongVector flat = (LongVector) truths.flat();
        long[] values = flat.values();
        long[] words = RowMask.words(size);
        for (int word = 0; word < words.length; word++) {
            long bits = 0;
            int end = RowMask.end(word, size);
            for (int i = word << 6; i < end; i++) {
                bits = bits >>> 1 | values[i] << 63;
            }
            words[word] = bits >>> -end;
        }
        return RowMask.rows(words, flat.nulls());
    }
}
