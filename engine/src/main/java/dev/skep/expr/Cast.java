package dev.skep.expr;

import dev.skep.type.Type;
import java.util.List;

/** A conversion, written or implied. */
public record Cast(Expr input, Type type) implements Expr {
    /** The expression itself if it has that type already. */
    public static Expr to(Type type, Expr input) {
        return input.type().equals(type) ? input : new Cast(input, type);
    }

    @Override
    public List<Expr> children() {
        return List.of(input);
    }

    @Override
    public Expr withChildren(List<Expr> children) {
        return new Cast(children.getFirst(), type);
    }
}
