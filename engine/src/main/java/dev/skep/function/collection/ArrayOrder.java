package dev.skep.function.collection;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.error.Spelling;
import dev.skep.function.Accumulator;
import dev.skep.function.Argument;
import dev.skep.function.Binding;
import dev.skep.function.Invocation;
import dev.skep.function.Scalar;
import dev.skep.function.aggregate.Aggregates;
import dev.skep.type.Field;
import dev.skep.type.StructType;
import dev.skep.type.Type;
import dev.skep.type.UnionType;
import dev.skep.vector.Elements;
import dev.skep.vector.FlatVector;
import dev.skep.vector.ListVector;
import dev.skep.vector.LongVector;
import dev.skep.vector.RowOrder;
import dev.skep.vector.Rows;
import dev.skep.vector.StructVector;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.function.Supplier;

/** Functions that go by the order of an array's elements. */
final class ArrayOrder {
    private static final int SHORT_RUN = 12;

    private ArrayOrder() {}

    @Scalar(
            name = "array_min",
            usage = "array_min(array)",
            doc = "The least element that is not NULL.",
            example = "array_min(array(2, NULL, 1))",
            gives = "1")
    static Binding least(Invocation call) {
        return extreme(call, "min");
    }

    @Scalar(
            name = "array_max",
            usage = "array_max(array)",
            doc = "The greatest element that is not NULL.",
            example = "array_max(array(2, NULL, 1))",
            gives = "2")
    static Binding greatest(Invocation call) {
        return extreme(call, "max");
    }

    private static Binding extreme(Invocation call, String aggregate) {
        call.requireCount(1, 1);
        Type element = ArrayFunctions.elementType(call, 0);
        List<Argument> values = List.of(Argument.of(element));
        Supplier<Accumulator> accumulators =
                Aggregates.factory(Aggregates.resolve(aggregate, values, call.context()), values, call.context());
        return new Binding(call.types(), element, (arguments, size) -> {
            Elements all = Elements.of((ListVector) arguments[0], size);
            Accumulator extremes = accumulators.get();
            extremes.grow(size);
            extremes.add(all.rows(), new FlatVector[] {all.values()}, all.count());
            return extremes.result(0, size);
        });
    }

    @Scalar(
            name = "sort_array",
            usage = "sort_array(array)",
            doc = "The array in ascending order, NULLs first.",
            example = "sort_array(array(2, NULL, 1))",
            gives = "[null,1,2]")
    static Binding sort(Invocation call) {
        call.requireCount(1, 1);
        if (ArrayFunctions.elementType(call, 0) instanceof UnionType) {
            throw call.mismatch(0, "an array of values that have an order");
        }
        return sorting(
                call,
                values -> values instanceof LongVector longs && !longs.isWide() && longs.nulls() == null
                        ? (a, b) -> Long.compare(longs.get(a), longs.get(b))
                        : (a, b) -> RowOrder.compare(values, a, values, b));
    }

    @Scalar(
            name = "sort_array_by",
            usage = "sort_array_by(array of structs, field, ... [, 'ASC' | 'DESC'])",
            doc = "The structs in the order of the named fields.",
            example = "sort_array_by(array(struct(1), struct(2)), 'col1', 'DESC')",
            gives = "[{\"col1\":2},{\"col1\":1}]")
    static Binding sortBy(Invocation call) {
        call.requireCount(2, Integer.MAX_VALUE);
        if (!(ArrayFunctions.elementType(call, 0) instanceof StructType(List<Field> fields))) {
            throw call.mismatch(0, "an array of structs");
        }
        List<String> known = fields.stream()
                .map(field -> field.name().toLowerCase(Locale.ROOT))
                .toList();
        List<Integer> keys = new ArrayList<>();
        boolean descending = false;
        for (int i = 1; i < call.count(); i++) {
            String name = String.valueOf(call.requireConstant(i)).strip().toLowerCase(Locale.ROOT);
            if (i > 1 && i == call.count() - 1 && (name.equals("asc") || name.equals("desc"))) {
                descending = name.equals("desc");
            } else if (known.contains(name)) {
                keys.add(known.indexOf(name));
            } else {
                throw new SkepException(
                        ErrorCode.COLUMN_NOT_FOUND,
                        "the array's structs have no field '" + name + "'" + Spelling.didYouMean(name, known));
            }
        }
        int sign = descending ? -1 : 1;
        return sorting(call, values -> {
            FlatVector[] columns =
                    keys.stream().map(((StructVector) values)::extract).toArray(FlatVector[]::new);
            return (a, b) -> sign * RowOrder.compare(columns, a, columns, b);
        });
    }

    private static Binding sorting(Invocation call, Function<FlatVector, IntBinaryOperator> orders) {
        Type element = ArrayFunctions.elementType(call, 0);
        return new Binding(
                call.types(),
                call.type(0),
                (arguments, size) -> sorted(
                        (ListVector) arguments[0],
                        size,
                        orders.compose(values -> MapOrder.comparable(element, values))));
    }

    /** {@code orders} says how to compare the rows of a vector of elements. */
    static ListVector sorted(ListVector input, int size, Function<FlatVector, IntBinaryOperator> orders) {
        ListVector lists = Elements.of(input, size).toLists(size, null);
        FlatVector values = lists.elements();
        IntBinaryOperator order = orders.apply(values);
        int[] places = Rows.range(0, values.size());
        int[] spare = new int[places.length];
        for (int row = 0; row < size; row++) {
            mergeSort(places, spare, lists.start(row), lists.end(row), order);
        }
        return new ListVector(size, input.nulls(), values.gather(places, places.length), lists.starts(), lists.ends());
    }

    /** The JDK sorts by a comparator only what is boxed. Ties keep their order. */
    private static void mergeSort(int[] places, int[] spare, int from, int to, IntBinaryOperator order) {
        if (to - from <= SHORT_RUN) {
            for (int i = from + 1; i < to; i++) {
                int moved = places[i];
                int at = i;
                for (; at > from && order.applyAsInt(places[at - 1], moved) > 0; at--) {
                    places[at] = places[at - 1];
                }
                places[at] = moved;
            }
            return;
        }
        int middle = (from + to) >>> 1;
        mergeSort(places, spare, from, middle, order);
        mergeSort(places, spare, middle, to, order);
        System.arraycopy(places, from, spare, from, middle - from);
        for (int left = from, right = middle, at = from; left < middle; at++) {
            places[at] =
                    right < to && order.applyAsInt(places[right], spare[left]) < 0 ? places[right++] : spare[left++];
        }
    }
}
