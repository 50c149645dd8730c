package dev.skep.expr;

import dev.skep.type.Type;
import java.util.ArrayList;
import java.util.List;

/** The result beside the first condition that is true. All results have one type. IF is a case with one condition. */
public record Case(List<Expr> conditions, List<Expr> results, Expr otherwise) implements Expr {
    public static Case ifElse(Expr condition, Expr then, Expr otherwise) {
        return new Case(List.of(condition), List.of(then), otherwise);
    }

    @Override
    public Type type() {
        return otherwise.type();
    }

    @Override
    public List<Expr> children() {
        List<Expr> children = new ArrayList<>(conditions);
        children.addAll(results);
        children.add(otherwise);
        return children;
    }

    @Override
    public Expr withChildren(List<Expr> children) {
        int count = conditions.size();
        return new Case(
                List.copyOf(children.subList(0, count)),
                List.copyOf(children.subList(count, 2 * count)),
                children.getLast());
    }
}
