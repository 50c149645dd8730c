package dev.skep.expr;

import dev.skep.type.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A column of a plan. Its id sets it apart from all others in a statement; its name is only for people. */
public record Column(int id, String name, Type type) implements Expr {
    @Override
    public List<Expr> children() {
        return List.of();
    }

    @Override
    public Expr withChildren(List<Expr> children) {
        return this;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Column column && column.id == id;
    }

    @Override
    public int hashCode() {
        return id;
    }
}
