package dev.skep.analyze.scope;

import dev.skep.expr.Column;
import dev.skep.expr.Expr;
import java.util.List;

/** An expression over parameters, which a call is replaced with. */
public record Macro(List<Column> parameters, Expr body) {}
