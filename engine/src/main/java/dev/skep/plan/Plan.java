package dev.skep.plan;

import dev.skep.expr.Column;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/** A relational operator over its inputs. */
public sealed interface Plan extends Serializable permits Leaf, Unary, Join, Union {

    /** The columns of this node's batches, in order. */
    List<Column> output();

    List<Plan> inputs();

    Plan withInputs(List<Plan> inputs);

    /** Two lists of columns, one after the other. */
    static List<Column> concat(List<Column> first, List<Column> second) {
        List<Column> both = new ArrayList<>(first.size() + second.size());
        both.addAll(first);
        both.addAll(second);
        return both;
    }
}
