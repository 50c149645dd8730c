package dev.skep.expr;

import dev.skep.type.Primitive;
import dev.skep.type.Type;
import java.util.List;

/** Three-valued AND. A term is evaluated only for rows that the earlier ones have not decided. */
public record And(List<Expr> terms) implements Expr {
    @Override
    public Type type() {
        return Primitive.BOOLEAN;
    }

    @Override
    public List<Expr> children() {
        return terms;
    }

    @Override
    public Expr withChildren(List<Expr> children) {
        return new And(children);
    }
}
