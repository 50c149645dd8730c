package dev.skep.function.json;

import static dev.skep.type.Primitive.BIGINT;
import static dev.skep.type.Primitive.BOOLEAN;
import static dev.skep.type.Primitive.DOUBLE;
import static dev.skep.type.Primitive.INT;
import static dev.skep.type.Primitive.STRING;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.function.Binding;
import dev.skep.function.Invocation;
import dev.skep.function.Scalar;
import dev.skep.type.Binary;
import dev.skep.type.Primitive;
import dev.skep.type.Type;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Functions on variants: JSON in a binary form, held as a struct of two BINARY fields. */
final class VariantFunctions {
    private static final Pattern PATH = Pattern.compile("\\$(\\.[^.\\[]++|\\[\\d{1,9}])*+");
    private static final Pattern STEP = Pattern.compile("\\.([^.\\[]+)|\\[(\\d+)]");
    private static final List<Type> TARGETS = List.of(STRING, INT, BIGINT, DOUBLE, BOOLEAN);

    private VariantFunctions() {}

    @Scalar(
            name = "parse_json",
            usage = "parse_json(json)",
            doc = "JSON text as a variant; malformed text is an error.",
            example = "hex(parse_json('7').value)",
            gives = "0C07")
    static Binding parse(Invocation call) {
        call.requireCount(1, 1);
        if (!call.type(0).isText()) {
            throw call.mismatch(0, "a string");
        }
        return Binding.boxed(
                List.of(STRING),
                VariantFormat.TYPE,
                values -> VariantEncoder.encode(read(((String) values.getFirst()).getBytes(UTF_8))));
    }

    @Scalar(
            name = "to_json",
            usage = "to_json(variant)",
            doc = "A variant as JSON text, with each object's keys in order.",
            example = "to_json(parse_json('{\"b\": 1.50, \"a\": []}'))",
            gives = "{\"a\":[],\"b\":1.5}")
    static Binding print(Invocation call) {
        call.requireCount(1, 1);
        requireVariant(call);
        return Binding.boxed(call.types(), STRING, values -> {
            byte[] json = json(values.getFirst());
            return json == null ? null : new String(json, UTF_8);
        });
    }

    @Scalar(
            name = {"variant_get", "try_variant_get"},
            usage = "variant_get(variant, path [, 'type'])",
            doc =
                    "The value at a path of $, .key and [n], as a string, int, bigint, double or boolean; NULL if there is none or it is no such value.",
            example = "variant_get(parse_json('{\"a\": [1, 2]}'), '$.a[1]', 'int')",
            gives = "2")
    static Binding get(Invocation call) {
        call.requireCount(2, 3);
        requireVariant(call);
        String name = call.count() == 3 ? String.valueOf(call.requireConstant(2)) : "string";
        Type target = TARGETS.stream()
                .filter(type -> type.toString().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new SkepException(
                        ErrorCode.TYPE_MISMATCH, call.name() + " gives one of " + TARGETS + ", not " + name));
        List<Type> parameters = call.types();
        parameters.set(1, STRING);
        return Binding.boxed(parameters, target, values -> {
            byte[] json = json(values.getFirst());
            String path = (String) values.get(1);
            return json == null || !PATH.matcher(path).matches() ? null : extract(read(json), path, target);
        });
    }

    private static @Nullable Object extract(JsonDocument json, String path, Type target) {
        int node = JsonDocument.ROOT;
        for (Matcher step = STEP.matcher(path); node != JsonDocument.NONE && step.find(); ) {
            byte[] key = step.group(1) == null ? null : step.group(1).getBytes(UTF_8);
            node = key == null
                    ? json.element(node, Integer.parseInt(step.group(2)))
                    : json.member(node, key, 0, key.length);
        }
        if (node == JsonDocument.NONE || json.kind(node) == 'n') {
            return null;
        }
        int kind = json.kind(node);
        String text = new String(
                kind == '"' ? json.unquoted(node) : Arrays.copyOfRange(json.data(), json.start(node), json.end(node)),
                UTF_8);
        if (target == STRING || kind == '[' || kind == '{') {
            return target == STRING ? text : null;
        }
        if (kind == '"' && target == BOOLEAN) {
            return Boolean.parseBoolean(text);
        }
        return number(kind == 't' ? "1" : kind == 'f' ? "0" : text, target);
    }

    private static @Nullable Object number(String text, Type target) {
        if (!text.matches("[-+]?\\d+(\\.\\d+)?([eE][-+]?\\d{1,3})?")) {
            return null;
        }
        BigDecimal number = new BigDecimal(text);
        return switch (target) {
            case Primitive.BOOLEAN -> number.signum() != 0;
            case Primitive.DOUBLE -> number.doubleValue();
            case Primitive.INT -> (long) number.intValue();
            default -> number.longValue();
        };
    }

    private static void requireVariant(Invocation call) {
        if (!call.type(0).equals(VariantFormat.TYPE)) {
            throw call.mismatch(0, "a variant, which is a " + VariantFormat.TYPE);
        }
    }

    private static byte @Nullable [] json(Object variant) {
        List<?> fields = (List<?>) variant;
        return fields.get(0) instanceof Binary metadata && fields.get(1) instanceof Binary value
                ? VariantDecoder.toJson(metadata.bytes(), value.bytes())
                : null;
    }

    private static JsonDocument read(byte[] text) {
        JsonDocument json = new JsonDocument();
        if (!json.read(text, 0, text.length)) {
            throw new SkepException(ErrorCode.INVALID_VALUE, "the text is not JSON: " + new String(text, UTF_8));
        }
        return json;
    }
}
