package dev.skep.expr;

import dev.skep.function.FunctionContext;
import dev.skep.function.Kernel;
import dev.skep.vector.Batch;
import dev.skep.vector.FlatVector;
import dev.skep.vector.Vector;
import java.util.List;

/** Evaluates expressions over batches, on one thread. */
public final class Evaluator {
    private final Compiler compiler;
    private final Node[] nodes;

    private Evaluator(Compiler compiler, Node[] nodes) {
        this.compiler = compiler;
        this.nodes = nodes;
    }

    /** An evaluator for batches whose columns are {@code layout}. */
    public static Evaluator of(List<? extends Expr> expressions, List<Column> layout, FunctionContext context) {
        Compiler compiler = new Compiler(layout, context);
        return new Evaluator(compiler, compiler.compile(expressions));
    }

    /** See {@link Kernel#beginSplit}. */
    public void beginSplit(long number) {
        compiler.beginSplit(number);
    }

    /** One vector for each expression, valid as long as the batch is. */
    public Vector[] evaluate(Batch batch) {
        Vector[] results = new Vector[nodes.length];
        for (int i = 0; i < results.length; i++) {
            results[i] = nodes[i].evaluate(batch);
        }
        return results;
    }

    public FlatVector[] evaluateFlat(Batch batch) {
        FlatVector[] results = new FlatVector[nodes.length];
        for (int i = 0; i < results.length; i++) {
            results[i] = nodes[i].evaluateFlat(batch);
        }
        return results;
    }
}
