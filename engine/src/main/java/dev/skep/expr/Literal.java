package dev.skep.expr;

import dev.skep.type.Primitive;
import dev.skep.type.Type;
import dev.skep.type.ValueOrder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A constant, boxed as {@link ValueOrder} describes. */
public record Literal(Type type, @Nullable Object value) implements Expr {
    public static final Literal TRUE = new Literal(Primitive.BOOLEAN, true);
    public static final Literal FALSE = new Literal(Primitive.BOOLEAN, false);

    public static Literal bigint(long value) {
        return new Literal(Primitive.BIGINT, value);
    }

    public static Literal nullOf(Type type) {
        return new Literal(type, null);
    }

    @Override
    public List<Expr> children() {
        return List.of();
    }

    @Override
    public Expr withChildren(List<Expr> children) {
        return this;
    }
}
