package dev.skep.function.collection;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.function.Binding;
import dev.skep.function.Invocation;
import dev.skep.function.Scalar;
import dev.skep.type.ArrayType;
import dev.skep.type.Field;
import dev.skep.type.MapType;
import dev.skep.type.StructType;
import dev.skep.type.Type;
import dev.skep.type.UnionType;
import dev.skep.vector.FlatVector;
import dev.skep.vector.ListVector;
import dev.skep.vector.LongVector;
import dev.skep.vector.StructVector;
import java.util.Arrays;
import java.util.List;

/** Makes unions and takes them apart. */
final class Unions {
    private Unions() {}

    @Scalar(
            name = "create_union",
            usage = "create_union(tag, value, ...)",
            doc = "A union of the values' types that holds the value numbered tag, from 0.",
            example = "create_union(1, 5, 'a')",
            gives = "{1:\"a\"}")
    static Binding create(Invocation call) {
        call.requireCount(2, Integer.MAX_VALUE);
        if (!call.type(0).isIntegral()) {
            throw call.mismatch(0, "an integer");
        }
        return new Binding(
                call.types(), new UnionType(List.copyOf(call.types().subList(1, call.count()))), Unions::tagged);
    }

    private static FlatVector tagged(FlatVector[] arguments, int size) {
        LongVector tags = (LongVector) arguments[0];
        for (int row = 0; row < size; row++) {
            if (!tags.isNull(row) && (tags.get(row) < 0 || tags.get(row) >= arguments.length - 1)) {
                throw new SkepException(
                        ErrorCode.INVALID_VALUE, "create_union has no value for the tag " + tags.get(row));
            }
        }
        FlatVector[] fields = arguments.clone();
        for (int i = 1; i < fields.length; i++) {
            boolean[] absent = new boolean[size];
            for (int row = 0; row < size; row++) {
                absent[row] = fields[i].isNull(row) || tags.get(row) != i - 1;
            }
            fields[i] = fields[i].with(size, absent);
        }
        return new StructVector(size, tags.nulls(), fields);
    }

    @Scalar(
            name = "extract_union",
            usage = "extract_union(value), extract_union(union, tag)",
            doc =
                    "The value with each union in it as a struct of the fields tag_0, tag_1 and so on; or a union's value under one tag.",
            example = "extract_union(create_union(1, 5, 'a'))",
            gives = "{\"tag_0\":null,\"tag_1\":\"a\"}")
    static Binding extract(Invocation call) {
        call.requireCount(1, 2);
        Type type = call.type(0);
        if (call.count() == 1) {
            Type result = withStructs(type);
            if (result.equals(type)) {
                throw call.mismatch(0, "of a type with a union in it");
            }
            return new Binding(call.types(), result, (arguments, _) -> withoutTags(type, arguments[0]));
        }
        int tag = call.constantInt(1, 0);
        if (!(type instanceof UnionType(List<Type> alternatives)) || tag >= alternatives.size()) {
            throw call.mismatch(0, "a union that has the tag " + tag);
        }
        return new Binding(
                call.types(), alternatives.get(tag), (arguments, _) -> ((StructVector) arguments[0]).extract(tag + 1));
    }

    private static Type withStructs(Type type) {
        return switch (type) {
            case ArrayType(Type element) -> new ArrayType(withStructs(element));
            case MapType(Type key, Type value) -> new MapType(key, withStructs(value));
            case StructType(List<Field> fields) ->
                new StructType(fields.stream()
                        .map(field -> new Field(field.name(), withStructs(field.type())))
                        .toList());
            case UnionType union ->
                withStructs(
                        new StructType(union.struct().fields().stream().skip(1).toList()));
            default -> type;
        };
    }

    private static FlatVector withoutTags(Type type, FlatVector vector) {
        if (vector instanceof ListVector lists) {
            Type element = type instanceof MapType map ? map.entry() : ((ArrayType) type).element();
            return lists.withElements(withoutTags(element, lists.elements()));
        }
        if (vector instanceof StructVector structs) {
            List<Type> types = type instanceof UnionType union ? union.alternatives() : ((StructType) type).types();
            int skipped = structs.width() - types.size();
            FlatVector[] fields = new FlatVector[types.size()];
            Arrays.setAll(fields, i -> withoutTags(types.get(i), structs.field(skipped + i)));
            return new StructVector(structs.size(), structs.nulls(), fields);
        }
        return vector;
    }
}
