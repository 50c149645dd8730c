package dev.skep.expr;

import dev.skep.error.SkepException;
import dev.skep.function.Kernel;
import dev.skep.vector.Batch;
import dev.skep.vector.ConstantVector;
import dev.skep.vector.DictionaryVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.Vector;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Applies a kernel: once for constant arguments, once for each entry of a dictionary, and else for each row. */
final class KernelNode implements Node {
    private final Kernel kernel;
    private final Node[] arguments;
    private final boolean deterministic;
    private final int variables;

    private @Nullable FlatVector dictionary;
    private @Nullable FlatVector dictionaryResult;
    private long rowsOfDictionary;

    KernelNode(Kernel kernel, Node[] arguments, boolean deterministic) {
        this.kernel = kernel;
        this.arguments = arguments;
        this.deterministic = deterministic;
        int count = 0;
        for (Node argument : arguments) {
            count += argument instanceof LiteralNode ? 0 : 1;
        }
        variables = count;
    }

    @Override
    public Vector evaluate(Batch batch) {
        Vector[] values = new Vector[arguments.length];
        boolean constant = deterministic;
        DictionaryVector encoded = null;
        for (int i = 0; i < values.length; i++) {
            values[i] = arguments[i].evaluate(batch);
            constant &= values[i] instanceof ConstantVector;
            if (values[i] instanceof DictionaryVector found) {
                encoded = found;
            }
        }
        if (constant) {
            for (int i = 0; i < values.length; i++) {
                values[i] = ((ConstantVector) values[i]).value().slice(0, 1);
            }
            return new ConstantVector(batch.size(), apply(values, 1));
        }
        if (encoded != null && deterministic && variables == 1) {
            FlatVector entries = applyToDictionary(encoded);
            if (entries != null) {
                return new DictionaryVector(batch.size(), encoded.ids(), entries);
            }
        }
        return apply(values, batch.size());
    }

    private FlatVector apply(Vector[] values, int size) {
        FlatVector[] flat = new FlatVector[values.length];
        for (int i = 0; i < flat.length; i++) {
            flat[i] = arguments[i] instanceof LiteralNode literal ? literal.spread(size) : values[i].flat();
        }
        return kernel.apply(flat, size);
    }

    /** Waits until as many rows have used a dictionary as it has entries, so it never does more than twice the work. */
    private @Nullable FlatVector applyToDictionary(DictionaryVector encoded) {
        FlatVector entries = encoded.dictionary();
        if (entries != dictionary) {
            dictionary = entries;
            dictionaryResult = null;
            rowsOfDictionary = 0;
        }
        rowsOfDictionary += encoded.size();
        if (dictionaryResult == null && rowsOfDictionary >= entries.size()) {
            Vector[] values = new Vector[arguments.length];
            Arrays.fill(values, entries);
            try {
                dictionaryResult = apply(values, entries.size());
            } catch (SkepException e) {
                // The entry that fails may belong to no selected row.
                rowsOfDictionary = Long.MIN_VALUE;
            }
        }
        return dictionaryResult;
    }
}
