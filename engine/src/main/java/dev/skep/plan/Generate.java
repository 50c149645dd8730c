package dev.skep.plan;

import dev.skep.expr.Column;
import dev.skep.expr.Expr;
import dev.skep.function.TableSignature;
import java.util.List;

/**
 * Each row of the input beside each row that a table function makes of it.
 *
 * @param outer whether a row of which the function makes nothing is kept, beside NULLs
 */
public record Generate(Plan input, TableSignature function, List<Expr> arguments, List<Column> generated, boolean outer)
        implements Unary {
    @Override
    public List<Column> output() {
        return Plan.concat(input.output(), generated);
    }

    @Override
    public Plan withInput(Plan newInput) {
        return new Generate(newInput, function, arguments, generated, outer);
    }
}
