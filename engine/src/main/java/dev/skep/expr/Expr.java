package dev.skep.expr;

import dev.skep.type.Type;
import java.io.Serializable;
import java.util.List;

/** A typed expression. Every conversion in it is an explicit {@link Cast}; operators are calls by their symbol. */
public sealed interface Expr extends Serializable
        permits Column, Literal, Call, Cast, And, Or, Case, Coalesce, In, FieldAccess {
    Type type();

    List<Expr> children();

    /** The same expression over other children of the same types. */
    Expr withChildren(List<Expr> children);
}
