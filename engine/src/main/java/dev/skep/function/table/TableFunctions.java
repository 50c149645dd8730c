package dev.skep.function.table;

import static dev.skep.type.Primitive.VOID;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.function.Argument;
import dev.skep.function.FunctionContext;
import dev.skep.function.Generator;
import dev.skep.function.TableSignature;
import dev.skep.type.ArrayType;
import dev.skep.type.Field;
import dev.skep.type.MapType;
import dev.skep.type.Type;
import java.util.List;

/** Finds table functions by name. */
public final class TableFunctions {
    private TableFunctions() {}

    public static TableSignature resolve(String name, List<Argument> arguments, FunctionContext context) {
        List<Type> types = arguments.stream().map(Argument::type).toList();
        if (!name.equals("explode")) {
            throw SkepException.notSupported("the table function " + name);
        }
        return switch (types.size() == 1 ? types.getFirst() : VOID) {
            case ArrayType(Type element) -> new TableSignature(name, types, List.of(new Field("col", element)));
            case MapType map -> new TableSignature(name, types, map.entry().fields());
            default -> throw new SkepException(ErrorCode.TYPE_MISMATCH, "explode takes one array or map");
        };
    }

    public static Generator create(TableSignature function, List<Argument> arguments, FunctionContext context) {
        return new Explode(false, function.parameters().getFirst() instanceof MapType);
    }
}
