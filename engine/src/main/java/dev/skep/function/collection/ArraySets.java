package dev.skep.function.collection;

import static dev.skep.type.Primitive.INT;

import dev.skep.function.Binding;
import dev.skep.function.Invocation;
import dev.skep.function.Scalar;
import dev.skep.type.Type;
import dev.skep.vector.Elements;
import dev.skep.vector.ListVector;
import dev.skep.vector.Rows;
import dev.skep.vector.key.KeyTable;
import java.util.List;

/** Arrays as sets, in which NULL is a value like another. Elements keep the order in which they first appear. */
final class ArraySets {
    private ArraySets() {}

    @Scalar(
            name = "array_distinct",
            usage = "array_distinct(array)",
            doc = "The array without repeats.",
            example = "array_distinct(array(2, 1, 2))",
            gives = "[2,1]")
    static Binding distinct(Invocation call) {
        call.requireCount(1, 1);
        Type element = ArrayFunctions.elementType(call, 0);
        return new Binding(
                call.types(),
                call.type(0),
                (arguments, size) -> firsts(
                                Elements.of((ListVector) arguments[0], size), table(element), 0, Integer.MAX_VALUE)
                        .toLists(size, arguments[0].nulls()));
    }

    @Scalar(
            name = "array_union",
            usage = "array_union(a, b)",
            doc = "The distinct elements of both arrays.",
            example = "array_union(array(1, 2), array(2, 3))",
            gives = "[1,2,3]")
    static Binding union(Invocation call) {
        Type element = sharedElement(call);
        return new Binding(call.types(), call.type(0), (arguments, size) -> {
            Elements both = ArrayFunctions.concatenate((ListVector) arguments[0], (ListVector) arguments[1], size);
            return firsts(both, table(element), 0, Integer.MAX_VALUE).toLists(size, Rows.anyNull(arguments, size));
        });
    }

    @Scalar(
            name = "array_intersect",
            usage = "array_intersect(a, b)",
            doc = "The distinct elements of a that b has too.",
            example = "array_intersect(array(1, 2), array(2, 3))",
            gives = "[2]")
    static Binding intersect(Invocation call) {
        return byMembership(call, true);
    }

    @Scalar(
            name = "array_except",
            usage = "array_except(a, b)",
            doc = "The distinct elements of a that b has not.",
            example = "array_except(array(1, 2), array(2, 3))",
            gives = "[1]")
    static Binding except(Invocation call) {
        return byMembership(call, false);
    }

    private static Binding byMembership(Invocation call, boolean member) {
        Type element = sharedElement(call);
        return new Binding(call.types(), call.type(0), (arguments, size) -> {
            KeyTable table = table(element);
            Elements.of((ListVector) arguments[1], size).numberIn(table);
            int members = table.size();
            return firsts(
                            Elements.of((ListVector) arguments[0], size),
                            table,
                            member ? 0 : members,
                            member ? members : Integer.MAX_VALUE)
                    .toLists(size, Rows.anyNull(arguments, size));
        });
    }

    /** The first element of each number, for the numbers in the table from {@code from} up to {@code to}. */
    private static Elements firsts(Elements elements, KeyTable table, int from, int to) {
        int[] ids = elements.numberIn(table);
        boolean[] seen = new boolean[table.size()];
        return elements.filter(i -> {
            boolean first = !seen[ids[i]];
            seen[ids[i]] = true;
            return first && ids[i] >= from && ids[i] < to;
        });
    }

    private static KeyTable table(Type element) {
        return KeyTable.of(List.of(INT, element));
    }

    private static Type sharedElement(Invocation call) {
        call.requireCount(2, 2);
        Type element = ArrayFunctions.elementType(call, 0);
        if (!call.type(0).equals(call.type(1))) {
            throw call.mismatch(1, call.type(0) + ", as the first is");
        }
        return element;
    }
}
