package dev.skep.format.avro;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.skep.error.SkepException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the JSON text of a schema. */
final class SchemaParser {
    private static final JsonFactory JSON =
            JsonFactory.builder().enable(JsonReadFeature.ALLOW_JAVA_COMMENTS).build();
    /** Named types can be used again and again, so that a short text may stand for a huge tree. */
    private static final int MAX_NODES = 1_000_000;

    private final Map<String, Named> named = new HashMap<>();
    private final Set<String> declared = new HashSet<>();
    private long nodes;

    private record Named(Schema schema, long nodes) {}

    private SchemaParser() {}

    static Schema parse(String text) {
        try (JsonParser json = JSON.createParser(text)) {
            Schema.require(json.nextToken() != null, "it is empty");
            return new SchemaParser().schema(tree(json), "");
        } catch (IOException e) {
            throw Schema.invalid(
                    String.valueOf(e.getMessage()).lines().findFirst().orElse("not JSON"));
        }
    }

    /** The value at the parser's token, as maps, lists, strings, BigDecimals and Booleans. */
    private static @Nullable Object tree(JsonParser json) throws IOException {
        if (json.isExpectedStartObjectToken()) {
            Map<String, @Nullable Object> members = new LinkedHashMap<>();
            for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
                json.nextToken();
                members.put(name, tree(json));
            }
            return members;
        }
        if (json.isExpectedStartArrayToken()) {
            List<@Nullable Object> elements = new ArrayList<>();
            while (json.nextToken() != JsonToken.END_ARRAY) {
                elements.add(tree(json));
            }
            return elements;
        }
        return switch (json.currentToken()) {
            case VALUE_NULL -> null;
            case VALUE_TRUE, VALUE_FALSE -> json.getBooleanValue();
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> json.getDecimalValue();
            default -> json.getText();
        };
    }

    private Schema schema(@Nullable Object json, String namespace) {
        Schema.require(++nodes <= MAX_NODES, "it has more than " + MAX_NODES + " parts");
        return switch (json) {
            case String name -> declare(Map.of("type", name), namespace);
            case List<?> branches ->
                new Schema(
                        Schema.Kind.UNION,
                        Map.of(),
                        branches.stream()
                                .map(branch -> schema(branch, namespace))
                                .toList());
            case Map<?, ?> object ->
                object.get("type") instanceof String
                        ? declare(object, namespace)
                        : schema(object.get("type"), namespace);
            case null, default -> throw Schema.invalid("a type is missing");
        };
    }

    private Schema declare(Map<?, ?> object, String namespace) {
        String type = String.valueOf(object.get("type"));
        return switch (type) {
            case "null", "boolean", "int", "long", "float", "double", "bytes", "string" ->
                new Schema(kind(type), object, List.of());
            case "array", "map" ->
                new Schema(
                        kind(type),
                        object,
                        List.of(schema(object.get(type.equals("map") ? "values" : "items"), namespace)));
            case "record", "error", "enum", "fixed" ->
                declareNamed(kind(type.equals("error") ? "record" : type), object, namespace);
            default -> lookUp(type, namespace);
        };
    }

    private static Schema.Kind kind(String type) {
        return Schema.Kind.valueOf(type.toUpperCase(Locale.ROOT));
    }

    private Schema declareNamed(Schema.Kind kind, Map<?, ?> object, String enclosing) {
        Schema.require(object.get("name") instanceof String, "a record, enum or fixed type has no name");
        String name = qualify(
                String.valueOf(object.get("name")), object.get("namespace") instanceof String own ? own : enclosing);
        declared.add(name);
        long before = nodes;
        List<Schema> parts = new ArrayList<>();
        if (kind == Schema.Kind.RECORD) {
            if (!(object.get("fields") instanceof List<?> fields)) {
                throw Schema.invalid("the record " + name + " has no fields");
            }
            for (Object field : fields) {
                if (!(field instanceof Map<?, ?> declaration && declaration.get("name") instanceof String)) {
                    throw Schema.invalid("a field of " + name + " has no name");
                }
                parts.add(schema(declaration.get("type"), name.substring(0, Math.max(0, name.lastIndexOf('.')))));
            }
        }
        Schema schema = new Schema(kind, object, List.copyOf(parts));
        named.put(name, new Named(schema, nodes - before));
        return schema;
    }

    private Schema lookUp(String name, String namespace) {
        String full = declared.contains(qualify(name, namespace)) ? qualify(name, namespace) : name;
        Schema.require(declared.contains(full), "'" + name + "' is no type");
        Named found = named.get(full);
        if (found == null) {
            throw SkepException.notSupported("the recursive Avro record " + full);
        }
        nodes += found.nodes;
        return found.schema;
    }

    private static String qualify(String name, String namespace) {
        return name.contains(".") || namespace.isEmpty() ? name : namespace + "." + name;
    }
}
