package dev.skep.function.cast;

import dev.skep.function.FunctionContext;
import dev.skep.function.Kernel;
import dev.skep.type.ArrayType;
import dev.skep.type.Layout;
import dev.skep.type.MapType;
import dev.skep.type.StructType;
import dev.skep.type.Type;
import dev.skep.type.UnionType;
import dev.skep.vector.FlatVector;
import dev.skep.vector.ListVector;
import dev.skep.vector.StructVector;
import dev.skep.vector.VectorBuilder;
import java.util.List;

/** Conversions of arrays, maps, structs and unions, member by member. Fields go by position. */
final class NestedCasts {
    private NestedCasts() {}

    static boolean isAllowed(Type from, Type to) {
        if (from.getClass() != to.getClass()) {
            return false;
        }
        List<Type> sources = members(from);
        List<Type> targets = members(to);
        for (int i = 0; i < sources.size() && sources.size() == targets.size(); i++) {
            if (!Casts.isAllowed(sources.get(i), targets.get(i))) {
                return false;
            }
        }
        return sources.size() == targets.size();
    }

    static Kernel kernel(Type from, Type to, FunctionContext context) {
        List<Type> sources = members(from);
        List<Type> targets = members(to);
        Kernel[] casts = new Kernel[sources.size()];
        for (int i = 0; i < casts.length; i++) {
            casts[i] = Casts.kernel(sources.get(i), targets.get(i), context);
        }
        if (from.layout() == Layout.LIST) {
            return (arguments, _) -> {
                ListVector lists = compact((ListVector) arguments[0]);
                return lists.withElements(apply(casts[0], lists.elements()));
            };
        }
        return (arguments, size) -> {
            StructVector structs = (StructVector) arguments[0];
            FlatVector[] fields = new FlatVector[casts.length];
            for (int i = 0; i < fields.length; i++) {
                fields[i] = apply(casts[i], structs.extract(i));
            }
            return new StructVector(size, structs.nulls(), fields);
        };
    }

    /** A few rows may point into a far longer vector of elements, which is not worth converting whole. */
    private static ListVector compact(ListVector lists) {
        long used = 0;
        for (int row = 0; row < lists.size(); row++) {
            used += lists.length(row);
        }
        if (lists.elements().size() <= 2 * used) {
            return lists;
        }
        VectorBuilder copy = VectorBuilder.like(lists, lists.size());
        copy.addAll(lists);
        return (ListVector) copy.build();
    }

    private static FlatVector apply(Kernel cast, FlatVector values) {
        return cast.apply(new FlatVector[] {values}, values.size());
    }

    private static List<Type> members(Type type) {
        return switch (type) {
            case ArrayType(var element) -> List.of(element);
            case MapType map -> List.of(map.entry());
            case StructType struct -> struct.types();
            case UnionType union -> union.struct().types();
            default -> throw new IllegalArgumentException(type + " is not nested");
        };
    }
}
