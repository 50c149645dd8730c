package dev.skep.expr;

import dev.skep.type.Type;
import java.util.List;

/** The first operand that is not NULL. All operands have one type. */
public record Coalesce(List<Expr> operands) implements Expr {
    @Override
    public Type type() {
        return operands.getFirst().type();
    }

    @Override
    public List<Expr> children() {
        return operands;
    }

    @Override
    public Expr withChildren(List<Expr> children) {
        return new Coalesce(children);
    }
}
