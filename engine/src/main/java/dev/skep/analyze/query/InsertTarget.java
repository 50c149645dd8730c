package dev.skep.analyze.query;

import dev.skep.expr.Expr;
import dev.skep.type.Type;
import java.util.List;
import java.util.function.IntFunction;

/**
 * The columns that the rows of a query are inserted into, in the query's order.
 *
 * @param defaults for a column's position, what DEFAULT stands for
 */
public record InsertTarget(List<Type> types, IntFunction<Expr> defaults) {}
