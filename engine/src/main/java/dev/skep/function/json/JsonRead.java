package dev.skep.function.json;

import static dev.skep.type.Primitive.BINARY;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.function.Kernel;
import dev.skep.type.ArrayType;
import dev.skep.type.MapType;
import dev.skep.type.StructType;
import dev.skep.type.Type;
import dev.skep.type.UnionType;
import dev.skep.vector.BytesBuilder;
import dev.skep.vector.BytesVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.ListBuilder;
import dev.skep.vector.StructBuilder;
import dev.skep.vector.VectorBuilder;
import dev.skep.vector.text.ValueParser;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The kernel of {@code json_read}: JSON text as a value of a given type. */
final class JsonRead implements Kernel {
    private final Type result;
    private final ZoneId zone;
    private final JsonDocument json = new JsonDocument();
    private final Map<Type, ValueParser> parsers = new HashMap<>();

    JsonRead(Type result, ZoneId zone) {
        this.result = result;
        this.zone = zone;
    }

    @Override
    public FlatVector apply(FlatVector[] arguments, int size) {
        BytesVector texts = (BytesVector) arguments[0];
        VectorBuilder out = VectorBuilder.of(result, size);
        for (int row = 0; row < size; row++) {
            if (texts.isNull(row)) {
                out.addNull();
            } else if (json.read(texts.data(), texts.start(row), texts.end(row))) {
                add(result, JsonDocument.ROOT, out);
            } else if (texts.string(row).isBlank()) {
                out.addNull();
            } else {
                throw new SkepException(
                        ErrorCode.INVALID_VALUE, "json_read was given text that is not JSON: " + texts.string(row));
            }
        }
        return out.build();
    }

    private void add(Type type, int node, VectorBuilder out) {
        if (node == JsonDocument.NONE || json.kind(node) == 'n') {
            out.addNull();
            return;
        }
        int kind = json.kind(node);
        if (type.isNested() ? kind != (type instanceof ArrayType ? '[' : '{') : kind == '[' || kind == '{') {
            throw new SkepException(
                    ErrorCode.INVALID_VALUE,
                    "json_read cannot read " + text(node).string(0) + " as " + type);
        }
        switch (type) {
            case StructType struct -> addStruct(struct, node, (StructBuilder) out);
            case ArrayType(Type element) -> {
                ListBuilder lists = (ListBuilder) out;
                for (int child = json.first(node); child < json.next(node); child = json.next(child)) {
                    add(element, child, lists.elements());
                }
                lists.finish();
            }
            case MapType map -> addMap(map, node, (ListBuilder) out);
            case UnionType _ -> throw SkepException.notSupported("json_read of a union");
            default -> addPrimitive(type, node, out);
        }
    }

    private void addStruct(StructType type, int node, StructBuilder out) {
        List<String> names = type.fields().stream()
                .map(field -> field.name().toLowerCase(Locale.ROOT))
                .toList();
        int[] values = new int[names.size()];
        Arrays.fill(values, JsonDocument.NONE);
        for (int key = json.first(node); key < json.next(node); key = json.next(json.next(key))) {
            String name = text(key).string(0);
            int field = names.indexOf(name.toLowerCase(Locale.ROOT));
            if (field < 0) {
                throw new SkepException(
                        ErrorCode.INVALID_VALUE,
                        "json_read found the key '" + name + "', which is not a field of " + type);
            }
            values[field] = json.next(key);
        }
        for (int field = 0; field < values.length; field++) {
            add(type.fields().get(field).type(), values[field], out.field(field));
        }
        out.finish();
    }

    private void addMap(MapType type, int node, ListBuilder out) {
        Map<String, Integer> lastKeys = new LinkedHashMap<>();
        for (int key = json.first(node); key < json.next(node); key = json.next(json.next(key))) {
            lastKeys.put(text(key).string(0), key);
        }
        StructBuilder entries = (StructBuilder) out.elements();
        for (int key : lastKeys.values()) {
            add(type.key(), key, entries.field(0));
            add(type.value(), json.next(key), entries.field(1));
            entries.finish();
        }
        out.finish();
    }

    private void addPrimitive(Type type, int node, VectorBuilder out) {
        BytesVector text = text(node);
        boolean isNumberAsWritten = type.isNumeric() && json.kind(node) != '"';
        byte[] bytes =
                isNumberAsWritten ? Arrays.copyOfRange(json.data(), json.start(node), json.end(node)) : text.copy(0);
        ValueParser parser = parsers.computeIfAbsent(
                type, _ -> type == BINARY ? ValueParser.forField(type, zone) : ValueParser.forCast(type, zone));
        if (!parser.parse(bytes, 0, bytes.length, out)) {
            out.addNull();
        }
    }

    private BytesVector text(int node) {
        BytesBuilder text = new BytesBuilder(1);
        json.addText(node, text);
        return text.build();
    }
}
