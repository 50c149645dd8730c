package dev.skep.expr;

import dev.skep.function.Signature;
import dev.skep.type.Type;
import java.util.List;

/** A scalar function or an operator, such as {@code "+"}, {@code "="}, {@code "not"} or {@code "isnull"}. */
public record Call(Signature function, List<Expr> arguments) implements Expr {
    public String name() {
        return function.name();
    }

    @Override
    public Type type() {
        return function.result();
    }

    @Override
    public List<Expr> children() {
        return arguments;
    }

    @Override
    public Expr withChildren(List<Expr> children) {
        return new Call(function, children);
    }
}
