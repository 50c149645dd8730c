package dev.skep.expr;

import dev.skep.type.Primitive;
import dev.skep.type.Type;
import java.util.List;

/** Three-valued membership in constants of the value's type. Other IN lists are written as an {@link Or}. */
public record In(Expr value, List<Literal> candidates) implements Expr {
    @Override
    public Type type() {
        return Primitive.BOOLEAN;
    }

    @Override
    public List<Expr> children() {
        return List.of(value);
    }

    @Override
    public Expr withChildren(List<Expr> children) {
        return new In(children.getFirst(), candidates);
    }
}
