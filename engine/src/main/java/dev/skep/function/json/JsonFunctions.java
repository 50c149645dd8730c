package dev.skep.function.json;

import static dev.skep.type.Primitive.STRING;

import dev.skep.function.Binding;
import dev.skep.function.Invocation;
import dev.skep.function.Scalar;
import dev.skep.type.Coercions;
import java.util.List;

/** The scalar functions on JSON text. */
final class JsonFunctions {
    private JsonFunctions() {}

    @Scalar(
            name = "get_json_object",
            usage = "get_json_object(json, path)",
            doc =
                    "The value at a path of $, .key, [n] and [*], as a string; NULL if there is none or the text is not JSON.",
            example = "get_json_object('{\"a\": [{\"b\": 1}, {\"b\": 2}]}', '$.a[1].b')",
            gives = "2")
    static Binding get(Invocation call) {
        if (call.count() != 2 || !call.types().stream().allMatch(type -> Coercions.isImplicit(type, STRING))) {
            throw call.mismatch();
        }
        return new Binding(List.of(STRING, STRING), STRING, new JsonPath());
    }

    /** The analyzer has read the type's name, and passes a NULL of that type. */
    @Scalar(
            name = "json_read",
            usage = "json_read(json, 'type')",
            doc =
                    "JSON text as a value of the named type; NULL for blank text. A key that is no field of its struct is an error.",
            example = "json_read('{\"a\": [1, 2]}', 'struct<a:array<int>>').a[1]",
            gives = "2")
    static Binding read(Invocation call) {
        call.requireCount(2, 2);
        if (call.type(0).isNested()) {
            throw call.mismatch(0, "a string");
        }
        return new Binding(
                List.of(STRING, call.type(1)),
                call.type(1),
                new JsonRead(call.type(1), call.context().zone()));
    }
}
