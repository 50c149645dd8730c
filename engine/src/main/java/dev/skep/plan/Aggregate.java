package dev.skep.plan;

import dev.skep.expr.Column;
import dev.skep.expr.Expr;
import dev.skep.expr.Literal;
import dev.skep.function.Signature;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/** One row for each distinct value of the keys, which are columns of the input; with no keys, exactly one row. */
public record Aggregate(Plan input, List<Column> keys, List<Measure> measures) implements Unary {
    /**
     * One aggregate call.
     *
     * @param arguments of the signature's types; a constant one stays a {@link Literal}
     * @param filter the rows that count
     */
    public record Measure(Column column, Signature function, List<Expr> arguments, boolean distinct, Expr filter)
            implements Serializable {
        public Measure with(List<Expr> newArguments, Expr newFilter) {
            return new Measure(column, function, newArguments, distinct, newFilter);
        }
    }

    @Override
    public List<Column> output() {
        List<Column> columns = new ArrayList<>(keys);
        for (Measure measure : measures) {
            columns.add(measure.column());
        }
        return columns;
    }

    @Override
    public Plan withInput(Plan newInput) {
        return new Aggregate(newInput, keys, measures);
    }
}
