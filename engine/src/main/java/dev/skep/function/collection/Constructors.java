package dev.skep.function.collection;

import static dev.skep.type.Primitive.STRING;
import static dev.skep.type.Primitive.VOID;

import dev.skep.error.SkepException;
import dev.skep.function.Binding;
import dev.skep.function.Invocation;
import dev.skep.function.Scalar;
import dev.skep.type.ArrayType;
import dev.skep.type.Coercions;
import dev.skep.type.Field;
import dev.skep.type.MapType;
import dev.skep.type.StructType;
import dev.skep.type.Type;
import dev.skep.vector.Elements;
import dev.skep.vector.FlatVector;
import dev.skep.vector.StructVector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Makes arrays, maps and structs. */
final class Constructors {
    private Constructors() {}

    @Scalar(
            name = "array",
            usage = "array(value, ...)",
            doc = "An array of the values, converted to one type.",
            example = "array(1, 2.5)",
            gives = "[1,2.5]")
    static Binding array(Invocation call) {
        Type element = commonType(call, 0, 1);
        ArrayType result = new ArrayType(element);
        if (call.count() == 0) {
            return Binding.constant(List.of(), result, List.of());
        }
        return new Binding(
                Collections.nCopies(call.count(), element),
                result,
                (values, size) -> Elements.across(values, size).toLists(size, null));
    }

    @Scalar(
            name = "map",
            usage = "map(key, value, ...)",
            doc = "A map of the pairs. A repeated key has its last value.",
            example = "map('a', 1, 'b', 2)",
            gives = "{\"a\":1,\"b\":2}")
    static Binding map(Invocation call) {
        requirePairs(call);
        MapType result = new MapType(commonType(call, 0, 2), commonType(call, 1, 2));
        if (result.key().isNested()) {
            throw call.mismatch(0, "of a primitive type");
        }
        if (call.count() == 0) {
            return Binding.constant(List.of(), result, Map.of());
        }
        List<Type> parameters = new ArrayList<>();
        Set<Object> constantKeys = new HashSet<>();
        for (int i = 0; i < call.count(); i += 2) {
            parameters.addAll(result.entry().types());
            if (call.constant(i) != null) {
                constantKeys.add(call.constant(i));
            }
        }
        boolean keysDiffer = constantKeys.size() == call.count() / 2;
        return new Binding(parameters, result, (arguments, size) -> {
            FlatVector[] pairs = new FlatVector[arguments.length / 2];
            Arrays.setAll(pairs, i -> new StructVector(size, null, arguments[2 * i], arguments[2 * i + 1]));
            Elements entries = Elements.across(pairs, size);
            return (keysDiffer ? entries : entries.withoutRepeatedKeys(result.key())).toLists(size, null);
        });
    }

    @Scalar(
            name = "struct",
            usage = "struct(value, ...)",
            doc = "A struct whose fields are named col1, col2 and so on.",
            example = "struct(1, 'a')",
            gives = "{\"col1\":1,\"col2\":\"a\"}")
    static Binding struct(Invocation call) {
        List<Field> fields = new ArrayList<>();
        for (int i = 0; i < call.count(); i++) {
            fields.add(new Field("col" + (i + 1), call.type(i)));
        }
        return new Binding(
                call.types(),
                new StructType(List.copyOf(fields)),
                (values, size) -> new StructVector(size, null, values.clone()));
    }

    @Scalar(
            name = "named_struct",
            usage = "named_struct(name, value, ...)",
            doc = "A struct whose fields have the constant names.",
            example = "named_struct('id', 1, 'tag', 'a')",
            gives = "{\"id\":1,\"tag\":\"a\"}")
    static Binding namedStruct(Invocation call) {
        requirePairs(call);
        List<Field> fields = new ArrayList<>();
        for (int i = 0; i < call.count(); i += 2) {
            if (!(call.requireConstant(i) instanceof String name)) {
                throw call.mismatch(i, "a field's name");
            }
            fields.add(new Field(name.toLowerCase(Locale.ROOT), call.type(i + 1)));
        }
        return new Binding(call.types(), new StructType(List.copyOf(fields)), (arguments, size) -> {
            FlatVector[] values = new FlatVector[fields.size()];
            Arrays.setAll(values, i -> arguments[2 * i + 1]);
            return new StructVector(size, null, values);
        });
    }

    private static void requirePairs(Invocation call) {
        if (call.count() % 2 != 0) {
            throw SkepException.mismatch(call.name() + " takes an even number of arguments, not " + call.count());
        }
    }

    /** The type of every {@code step}th argument together; STRING if they are all NULL. */
    private static Type commonType(Invocation call, int first, int step) {
        Type common = VOID;
        for (int i = first; i < call.count(); i += step) {
            Type type = call.type(i);
            Type both = Coercions.common(common, type);
            if (both == null && (type.isText() || common.isText()) && !type.isNested() && !common.isNested()) {
                both = STRING;
            }
            if (both == null) {
                throw call.mismatch(i, "of a type that goes with " + common);
            }
            common = both;
        }
        return common == VOID ? STRING : common;
    }
}
