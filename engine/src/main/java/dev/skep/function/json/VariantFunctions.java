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
import dev.skep.function.Memo;
import dev.skep.function.Scalar;
import dev.skep.function.Slice;
import dev.skep.type.Primitive;
import dev.skep.type.Type;
import dev.skep.vector.Boxing;
import dev.skep.vector.BytesBuilder;
import dev.skep.vector.BytesVector;
import dev.skep.vector.StructVector;
import dev.skep.vector.VectorBuilder;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Functions on variants: JSON in a binary form, held as a struct of two BINARY fields. */
final class VariantFunctions {
    private static final Pattern PATH = Pattern.compile("\\$(\\.[^.\\[]++|\\[\\d{1,9}])*+");
    private static final Pattern STEP = Pattern.compile("\\.([^.\\[]+)|\\[(\\d+)]");
    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d+(\\.\\d+)?([eE][-+]?\\d{1,3})?");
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
        JsonDocument json = new JsonDocument();
        return new Binding(List.of(STRING), VariantFormat.TYPE, (arguments, size) -> {
            BytesVector texts = (BytesVector) arguments[0];
            BytesBuilder metadata = new BytesBuilder(size);
            BytesBuilder values = new BytesBuilder(size);
            for (int row = 0; row < size; row++) {
                if (texts.isNull(row)) {
                    metadata.addNull();
                    values.addNull();
                } else if (json.read(texts.data(), texts.start(row), texts.end(row))) {
                    VariantEncoder.encode(json, metadata, values);
                } else {
                    throw new SkepException(ErrorCode.INVALID_VALUE, "the text is not JSON: " + texts.string(row));
                }
            }
            return new StructVector(size, texts.nulls(), metadata.build(), values.build());
        });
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
        return new Binding(call.types(), STRING, (arguments, size) -> toJson((StructVector) arguments[0], size));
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
                .orElseThrow(() -> SkepException.mismatch(call.name() + " gives one of " + TARGETS + ", not " + name));
        List<Type> parameters = call.types();
        parameters.set(1, STRING);
        JsonDocument json = new JsonDocument();
        Memo<List<Object>> paths = new Memo<>(call, 1) {
            @Override
            protected List<Object> compile(String text) {
                return steps(text);
            }
        };
        return new Binding(parameters, target, (arguments, size) -> {
            BytesVector texts = toJson((StructVector) arguments[0], size);
            BytesVector given = (BytesVector) arguments[1];
            Slice path = new Slice(given.data());
            VectorBuilder out = VectorBuilder.of(target, size);
            for (int row = 0; row < size; row++) {
                boolean known = !texts.isNull(row)
                        && !arguments[1].isNull(row)
                        && json.read(texts.data(), texts.start(row), texts.end(row));
                Boxing.add(
                        out,
                        target,
                        known ? extract(json, paths.of(path.moveTo(given.start(row), given.end(row))), target) : null);
            }
            return out.build();
        });
    }

    /** Each step is a key's bytes or an index. A text that is no path leads nowhere. */
    private static List<Object> steps(String path) {
        return !PATH.matcher(path).matches()
                ? List.of(Integer.MAX_VALUE)
                : STEP.matcher(path)
                        .results()
                        .<Object>map(step -> step.group(1) == null
                                ? Integer.valueOf(step.group(2))
                                : step.group(1).getBytes(UTF_8))
                        .toList();
    }

    private static @Nullable Object extract(JsonDocument json, List<Object> steps, Type target) {
        int node = JsonDocument.ROOT;
        for (int i = 0; i < steps.size() && node != JsonDocument.NONE; i++) {
            node = steps.get(i) instanceof byte[] key
                    ? json.member(node, key, 0, key.length)
                    : json.element(node, (Integer) steps.get(i));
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
        if (!NUMBER.matcher(text).matches()) {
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

    private static BytesVector toJson(StructVector variants, int size) {
        BytesVector metadata = (BytesVector) variants.field(0);
        BytesVector values = (BytesVector) variants.field(1);
        BytesBuilder out = new BytesBuilder(size);
        for (int row = 0; row < size; row++) {
            if (variants.isNull(row) || metadata.isNull(row) || values.isNull(row)) {
                out.addNull();
            } else {
                VariantDecoder.addJson(metadata.copy(row), values.copy(row), out);
            }
        }
        return out.build();
    }
}
