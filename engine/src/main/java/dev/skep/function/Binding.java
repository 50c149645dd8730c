package dev.skep.function;

import dev.skep.type.Type;
import dev.skep.type.ValueOrder;
import dev.skep.vector.Boxing;
import dev.skep.vector.ConstantVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongVector;
import dev.skep.vector.VectorBuilder;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The types that a call has, and a new kernel that computes it. */
public record Binding(List<Type> parameters, Type result, Kernel kernel) {
    /** A function of values that are boxed as {@link ValueOrder} describes. */
    public interface Boxed {
        @Nullable
        Object apply(List<Object> arguments);
    }

    /** A slow binding, for rare functions and rare types. It gives NULL wherever an argument is NULL. */
    public static Binding boxed(List<Type> parameters, Type result, Boxed function) {
        return new Binding(parameters, result, (arguments, size) -> {
            VectorBuilder out = VectorBuilder.of(result, size);
            for (int row = 0; row < size; row++) {
                List<Object> values = new ArrayList<>(arguments.length);
                for (int i = 0; i < arguments.length; i++) {
                    Object value = Boxing.get(parameters.get(i), arguments[i], row);
                    if (value != null) {
                        values.add(value);
                    }
                }
                Boxing.add(out, result, values.size() < arguments.length ? null : function.apply(values));
            }
            return out.build();
        });
    }

    /** A binding that gives one boxed value for every row. */
    public static Binding constant(List<Type> parameters, Type result, @Nullable Object value) {
        return new Binding(
                parameters,
                result,
                (_, size) -> ConstantVector.of(result, value, size).flat());
    }

    /** The same kernel, whose result is of another type that is held the same way. */
    public Binding returning(Type type) {
        return new Binding(parameters, type, kernel);
    }

    /** The same function, for which NULL in one integer argument counts as 0. */
    public Binding withNullAsZero(int argument) {
        if (argument >= parameters.size()) {
            return this;
        }
        return new Binding(parameters, result, new Kernel() {
            @Override
            public FlatVector apply(FlatVector[] arguments, int size) {
                LongVector given = (LongVector) arguments[argument];
                if (given.nulls() == null) {
                    return kernel.apply(arguments, size);
                }
                long[] values = new long[size];
                for (int i = 0; i < size; i++) {
                    values[i] = given.isNull(i) ? 0 : given.get(i);
                }
                FlatVector[] replaced = arguments.clone();
                replaced[argument] = new LongVector(size, null, values);
                return kernel.apply(replaced, size);
            }

            @Override
            public void beginSplit(long number) {
                kernel.beginSplit(number);
            }
        });
    }

    /** The same kernel on parameters of other types that are held the same way. */
    public Binding taking(List<Type> types) {
        return new Binding(types, result, kernel);
    }
}
