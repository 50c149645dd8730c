package dev.skep.function.collection;

import static dev.skep.type.Primitive.BOOLEAN;
import static dev.skep.type.Primitive.INT;
import static dev.skep.type.Primitive.STRING;
import static dev.skep.type.Primitive.VOID;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.function.Binding;
import dev.skep.function.Invocation;
import dev.skep.function.Scalar;
import dev.skep.type.ArrayType;
import dev.skep.type.Layout;
import dev.skep.type.Type;
import dev.skep.vector.Elements;
import dev.skep.vector.FlatVector;
import dev.skep.vector.ListVector;
import dev.skep.vector.LongVector;
import dev.skep.vector.RowOrder;
import dev.skep.vector.Rows;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Functions that measure, search, cut and join arrays. */
final class ArrayFunctions {
    private ArrayFunctions() {}

    @Scalar(
            name = "size",
            usage = "size(array), size(map)",
            doc = "The number of elements or entries; -1 for NULL.",
            example = "size(array(1, 2))",
            gives = "2")
    static Binding size(Invocation call) {
        call.requireCount(1, 1);
        if (call.type(0) == VOID) {
            return Binding.constant(call.types(), INT, -1L);
        }
        if (call.type(0).layout() != Layout.LIST) {
            throw call.mismatch(0, "an array or a map");
        }
        return new Binding(call.types(), INT, (arguments, size) -> {
            ListVector lists = (ListVector) arguments[0];
            long[] lengths = new long[size];
            for (int row = 0; row < size; row++) {
                lengths[row] = lists.isNull(row) ? -1 : lists.length(row);
            }
            return new LongVector(size, null, lengths);
        });
    }

    @Scalar(
            name = "array_contains",
            usage = "array_contains(array, value)",
            doc = "Whether an element equals the value; false if either is NULL.",
            example = "array_contains(array(1, 2), 2)",
            gives = "true")
    static Binding contains(Invocation call) {
        return new Binding(arrayAndElement(call), BOOLEAN, (arguments, size) -> {
            long[] found = positions(arguments, size);
            Arrays.setAll(found, row -> Long.signum(found[row]));
            return new LongVector(size, null, found);
        });
    }

    @Scalar(
            name = "array_position",
            usage = "array_position(array, value)",
            doc = "Where the value first is, counting from 1; 0 if it is not there.",
            example = "array_position(array('a', 'b'), 'b')",
            gives = "2")
    static Binding position(Invocation call) {
        return new Binding(
                arrayAndElement(call),
                INT,
                (arguments, size) -> new LongVector(size, Rows.anyNull(arguments, size), positions(arguments, size)));
    }

    private static long[] positions(FlatVector[] arguments, int size) {
        ListVector lists = (ListVector) arguments[0];
        long[] positions = new long[size];
        for (int row = 0; row < size; row++) {
            if (!lists.isNull(row) && !arguments[1].isNull(row)) {
                for (int i = lists.start(row); i < lists.end(row); i++) {
                    if (RowOrder.equal(lists.elements(), i, arguments[1], row)) {
                        positions[row] = i - lists.start(row) + 1L;
                        break;
                    }
                }
            }
        }
        return positions;
    }

    @Scalar(
            name = "array_remove",
            usage = "array_remove(array, value)",
            doc = "The array without the elements that equal the value.",
            example = "array_remove(array(1, 2, 1), 1)",
            gives = "[2]")
    static Binding remove(Invocation call) {
        return new Binding(arrayAndElement(call), call.type(0), (arguments, size) -> {
            Elements all = Elements.of((ListVector) arguments[0], size);
            return all.filter(i -> !RowOrder.equal(all.values(), i, arguments[1], all.rows()[i]))
                    .toLists(size, Rows.anyNull(arguments, size));
        });
    }

    @Scalar(
            name = "array_compact",
            usage = "array_compact(array)",
            doc = "The array without its NULLs.",
            example = "array_compact(array(1, NULL))",
            gives = "[1]")
    static Binding compact(Invocation call) {
        call.requireCount(1, 1);
        elementType(call, 0);
        return new Binding(call.types(), call.type(0), (arguments, size) -> {
            Elements all = Elements.of((ListVector) arguments[0], size);
            return all.filter(i -> !all.values().isNull(i)).toLists(size, arguments[0].nulls());
        });
    }

    @Scalar(
            name = "array_append",
            usage = "array_append(array, value)",
            doc = "The array with the value at its end.",
            example = "array_append(array(1), 2)",
            gives = "[1,2]")
    static Binding append(Invocation call) {
        return new Binding(arrayAndElement(call), call.type(0), (arguments, size) -> {
            ListVector singles = new ListVector(size, null, arguments[1], Rows.range(0, size), Rows.range(1, size + 1));
            return concatenate((ListVector) arguments[0], singles, size).toLists(size, arguments[0].nulls());
        });
    }

    /** For each row the elements of its first list, and then those of its second. */
    static Elements concatenate(ListVector first, ListVector second, int size) {
        Elements halves = Elements.across(new FlatVector[] {first, second}, size);
        Elements all = Elements.of((ListVector) halves.values(), halves.count());
        return new Elements(all.count(), Rows.gather(halves.rows(), all.rows(), all.count()), all.values());
    }

    @Scalar(
            name = "array_slice",
            usage = "array_slice(array, start, length)",
            doc = "The elements from start, counting from 0; empty if the array is too short for them all.",
            example = "array_slice(array(1, 2, 3, 4), 1, 2)",
            gives = "[2,3]")
    static Binding slice(Invocation call) {
        call.requireCount(3, 3);
        elementType(call, 0);
        for (int i = 1; i < 3; i++) {
            if (!call.type(i).isIntegral()) {
                throw call.mismatch(i, "an integer");
            }
        }
        return new Binding(List.of(call.type(0), INT, INT), call.type(0), ArrayFunctions::cut);
    }

    private static FlatVector cut(FlatVector[] arguments, int size) {
        ListVector lists = (ListVector) arguments[0];
        boolean[] nulls = Rows.anyNull(arguments, size);
        int[] starts = new int[size];
        int[] ends = new int[size];
        for (int row = 0; row < size; row++) {
            long start = ((LongVector) arguments[1]).get(row);
            long length = ((LongVector) arguments[2]).get(row);
            if ((nulls != null && nulls[row]) || start + length > lists.length(row)) {
                continue;
            }
            if (start < 0 || length < 0) {
                throw new SkepException(
                        ErrorCode.INVALID_VALUE,
                        "array_slice takes no negative start or length, such as " + Math.min(start, length));
            }
            starts[row] = lists.start(row) + (int) start;
            ends[row] = starts[row] + (int) length;
        }
        return new ListVector(size, nulls, lists.elements(), starts, ends);
    }

    @Scalar(
            name = "array_join",
            usage = "array_join(array, separator [, for_null])",
            doc = "The elements as one string; NULLs are left out or replaced. NULL for an empty array.",
            example = "array_join(array(1, NULL, 2), '-', '?')",
            gives = "1-?-2")
    static Binding join(Invocation call) {
        call.requireCount(2, 3);
        List<Type> parameters = new ArrayList<>(Collections.nCopies(call.count(), STRING));
        parameters.set(0, call.type(0));
        Type element = elementType(call, 0);
        return new Binding(
                parameters, STRING, new ArrayJoin(element, call.context().zone()));
    }

    static Type elementType(Invocation call, int index) {
        if (!(call.type(index) instanceof ArrayType(Type element))) {
            throw call.mismatch(index, "an array");
        }
        return element;
    }

    private static List<Type> arrayAndElement(Invocation call) {
        call.requireCount(2, 2);
        Type element = elementType(call, 0);
        if (!element.equals(call.type(1))) {
            throw call.mismatch(1, element + ", as the array's elements are");
        }
        return call.types();
    }
}
