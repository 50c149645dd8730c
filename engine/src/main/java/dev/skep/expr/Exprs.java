package dev.skep.expr;

import dev.skep.function.Argument;
import dev.skep.function.Signature;
import dev.skep.type.Primitive;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Builds, inspects and rewrites expressions. */
public final class Exprs {
    private Exprs() {}

    /** TRUE for no terms. */
    public static Expr and(Collection<? extends Expr> terms) {
        List<Expr> flat = new ArrayList<>();
        for (Expr term : terms) {
            flat.addAll(conjuncts(term));
        }
        return flat.isEmpty() ? Literal.TRUE : flat.size() == 1 ? flat.getFirst() : new And(List.copyOf(flat));
    }

    public static Expr and(Expr... terms) {
        return and(List.of(terms));
    }

    /** FALSE for no terms. */
    public static Expr or(Collection<? extends Expr> terms) {
        List<Expr> flat = new ArrayList<>();
        for (Expr term : terms) {
            flat.addAll(term instanceof Or(var inner) ? inner : List.of(term));
        }
        return flat.isEmpty() ? Literal.FALSE : flat.size() == 1 ? flat.getFirst() : new Or(List.copyOf(flat));
    }

    /** The terms that must all be true; none for TRUE. */
    public static List<Expr> conjuncts(Expr predicate) {
        if (predicate instanceof And(var terms)) {
            List<Expr> flat = new ArrayList<>();
            for (Expr term : terms) {
                flat.addAll(conjuncts(term));
            }
            return flat;
        }
        return isTrue(predicate) ? List.of() : List.of(predicate);
    }

    public static boolean isTrue(Expr predicate) {
        return predicate instanceof Literal literal && Boolean.TRUE.equals(literal.value());
    }

    public static Expr not(Expr operand) {
        return test("not", operand);
    }

    public static Expr isNull(Expr operand) {
        return test("isnull", operand);
    }

    public static Expr isNotNull(Expr operand) {
        return test("isnotnull", operand);
    }

    /** A call of a BOOLEAN function, such as a comparison of two operands of one type, that needs no casts. */
    public static Expr test(String name, Expr... operands) {
        List<Expr> arguments = List.of(operands);
        return new Call(new Signature(name, Columns.types(arguments), Primitive.BOOLEAN, true), arguments);
    }

    /** What function resolution needs to know of these arguments. */
    public static List<Argument> arguments(List<? extends Expr> expressions) {
        List<Argument> arguments = new ArrayList<>(expressions.size());
        for (Expr expression : expressions) {
            arguments.add(
                    expression instanceof Literal(var type, var value)
                            ? Argument.constant(type, value)
                            : Argument.of(expression.type()));
        }
        return arguments;
    }

    /** The columns that an expression reads, in the order of their first use. */
    public static Set<Column> columns(Expr expression) {
        Set<Column> found = new LinkedHashSet<>();
        collect(expression, found);
        return found;
    }

    public static void collect(Expr expression, Collection<Column> into) {
        if (expression instanceof Column column) {
            into.add(column);
        }
        for (Expr child : expression.children()) {
            collect(child, into);
        }
    }

    public static boolean isDeterministic(Expr expression) {
        return callsOnly(expression, Signature::deterministic);
    }

    /** Whether it may be shown some rows twice and others never. See {@link Signature#isPure}. */
    public static boolean isPure(Expr expression) {
        return callsOnly(expression, Signature::isPure);
    }

    private static boolean callsOnly(Expr expression, Predicate<Signature> functions) {
        if (expression instanceof Call call && !functions.test(call.function())) {
            return false;
        }
        for (Expr child : expression.children()) {
            if (!callsOnly(child, functions)) {
                return false;
            }
        }
        return true;
    }

    /** The expression over its rewritten children; the same object if none changed. */
    @SuppressWarnings("ReferenceEquality") // A rewrite that changes nothing gives back the same object.
    public static Expr mapChildren(Expr expression, UnaryOperator<Expr> rewrite) {
        List<Expr> children = expression.children();
        Expr[] rewritten = new Expr[children.size()];
        boolean changed = false;
        for (int i = 0; i < rewritten.length; i++) {
            rewritten[i] = rewrite.apply(children.get(i));
            changed |= rewritten[i] != children.get(i);
        }
        return changed ? expression.withChildren(List.of(rewritten)) : expression;
    }

    /** Replaces the columns that are keys of the map. */
    public static Expr substitute(Expr expression, Map<Column, ? extends Expr> replacements) {
        if (expression instanceof Column column) {
            Expr replacement = replacements.get(column);
            return replacement == null ? column : replacement;
        }
        return mapChildren(expression, child -> substitute(child, replacements));
    }

    /** Each column with the expression in its place, for {@link #substitute}. */
    public static Map<Column, Expr> pairs(List<Column> columns, List<? extends Expr> expressions) {
        Map<Column, Expr> pairs = LinkedHashMap.newLinkedHashMap(columns.size());
        for (int i = 0; i < columns.size(); i++) {
            pairs.put(columns.get(i), expressions.get(i));
        }
        return pairs;
    }

    /** The number of nodes in an expression. */
    public static int size(Expr expression) {
        int size = 1;
        for (Expr child : expression.children()) {
            size += size(child);
        }
        return size;
    }
}
