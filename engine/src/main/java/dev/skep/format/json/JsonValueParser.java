package dev.skep.format.json;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.skep.format.row.Base64Text;
import dev.skep.format.row.Parts;
import dev.skep.format.row.Rejections;
import dev.skep.format.row.Separators;
import dev.skep.format.row.TimestampPatterns;
import dev.skep.type.ArrayType;
import dev.skep.type.DecimalType;
import dev.skep.type.Layout;
import dev.skep.type.MapType;
import dev.skep.type.Primitive;
import dev.skep.type.StructType;
import dev.skep.type.Type;
import dev.skep.type.UnionType;
import dev.skep.vector.Boxing;
import dev.skep.vector.BytesBuilder;
import dev.skep.vector.ListBuilder;
import dev.skep.vector.LongBuilder;
import dev.skep.vector.StructBuilder;
import dev.skep.vector.VectorBuilder;
import dev.skep.vector.text.ValueParser;
import java.math.BigDecimal;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads JSON values that have been checked as values of one type. For one thread. */
final class JsonValueParser {
    private static final Pattern EPOCH = Pattern.compile("-?(\\d{1,14}|\\d{1,11}\\.\\d{1,30})");

    private final Type type;
    private final JsonOptions options;
    private final Rejections rejections;
    private final @Nullable ValueParser primitive;
    private final @Nullable MemberNames members;
    private final JsonValueParser[] parts;
    private final boolean takesEpoch;
    private final boolean takesNumbersAsWritten;

    JsonValueParser(Type type, JsonOptions options, ZoneId zone, Rejections rejections) {
        this.type = type;
        this.options = options;
        this.rejections = rejections;
        primitive = type.isNested()
                ? null
                : type == Primitive.TIMESTAMP || type == Primitive.BOOLEAN
                        ? ValueParser.forField(type, zone)
                        : ValueParser.forCast(type, zone);
        takesEpoch = type == Primitive.TIMESTAMP && options.openX;
        takesNumbersAsWritten = type.layout() == Layout.DOUBLE
                || type instanceof DecimalType
                || takesEpoch
                || (type.isText() && (options.openX || options.inferred));
        members = type instanceof StructType struct ? new MemberNames(struct.fields(), options) : null;
        parts = Parts.of(type).stream()
                .map(part -> new JsonValueParser(part, options, zone, rejections))
                .toArray(JsonValueParser[]::new);
    }

    /** Adds one value, which is NULL if {@code to} is before {@code from}. */
    void parse(byte[] data, int from, int to, VectorBuilder out) {
        if (to <= from || data[from] == 'n') {
            out.addNull();
        } else if (primitive != null) {
            parsePrimitive(primitive, data, from, to, out);
        } else if (data[from] != (type instanceof ArrayType ? '[' : '{')) {
            throw new JsonText.Malformed(
                    "'" + new String(data, from, Math.min(to - from, 40), UTF_8) + "' is not a value of " + type);
        } else {
            JsonText.Items items = new JsonText.Items(data, from, to, 0);
            switch (type) {
                case ArrayType _ -> parseArray(data, items, (ListBuilder) out);
                case MapType _ -> parseMap(data, items, (ListBuilder) out);
                case UnionType _ -> parseUnion(data, items, (StructBuilder) out);
                default -> parseStruct(data, items, (StructBuilder) out);
            }
        }
    }

    private void parsePrimitive(ValueParser parser, byte[] data, int from, int to, VectorBuilder out) {
        byte first = data[from];
        if (first == '"' && Separators.indexOf(data, from, to, (byte) '\\') == to) {
            parseText(parser, data, from + 1, to - 1, out);
        } else if (first == '"' || first == '{' || first == '[') {
            byte[] text =
                    first == '"' ? JsonText.unquote(data, from, to).getBytes(UTF_8) : JsonText.compact(data, from, to);
            parseText(parser, text, 0, text.length, out);
        } else if (first == 't' || first == 'f') {
            byte[] text = type.isNumeric()
                    ? new byte[] {(byte) (first == 't' ? '1' : '0')}
                    : Arrays.copyOfRange(data, from, to);
            parseText(parser, text, 0, text.length, out);
        } else if (takesNumbersAsWritten || (type != Primitive.BOOLEAN && isWhole(data, from, to))) {
            parseText(parser, data, from, to, out);
        } else {
            if (type.isIntegral()) {
                rejections.accepted(type, data, from, to);
            }
            byte[] text =
                    respellNumber(new String(data, from, to - from, US_ASCII)).getBytes(US_ASCII);
            parseText(parser, text, 0, text.length, out);
        }
    }

    private static boolean isWhole(byte[] data, int from, int to) {
        for (int at = from + 1; at < to; at++) {
            if (!Character.isDigit(data[at])) {
                return false;
            }
        }
        return true;
    }

    /** Hive takes a number with a fraction or an exponent as a double first. */
    private String respellNumber(String text) {
        try {
            double number = Double.parseDouble(text);
            if (type == Primitive.BOOLEAN) {
                return Boolean.toString(number != 0);
            }
            return type.isIntegral() && Math.abs(number) < 0x1p63
                    ? Long.toString((long) number)
                    : Double.toString(number);
        } catch (NumberFormatException e) {
            throw new JsonText.Malformed("not JSON: '" + text + "' is no number");
        }
    }

    private void parseText(ValueParser parser, byte[] data, int from, int to, VectorBuilder out) {
        if (type == Primitive.BINARY && options.base64) {
            ((BytesBuilder) out).add(Base64Text.decodeIfValid(data, from, to));
            return;
        }
        if (takesEpoch && parseEpoch(new String(data, from, to - from, US_ASCII), (LongBuilder) out)) {
            return;
        }
        TimestampPatterns patterns = type == Primitive.TIMESTAMP ? options.timestampPatterns : null;
        if (patterns != null && patterns.parse(data, from, to, (LongBuilder) out)) {
            return;
        }
        if (parser.parse(data, from, to, out)) {
            rejections.accepted(type, data, from, to);
        } else {
            out.addNull();
            if (to > from) {
                rejections.reject(type, data, from, to);
            }
        }
    }

    /** Seconds since 1970, or milliseconds if they are a whole number of 13 characters or more. */
    private static boolean parseEpoch(String text, LongBuilder out) {
        if (!EPOCH.matcher(text).matches()) {
            return false;
        }
        long millis = new BigDecimal(text)
                .movePointRight(text.length() >= 13 && !text.contains(".") ? 0 : 3)
                .longValue();
        Boxing.addNanos(out, Math.floorDiv(millis, 1000), Math.floorMod(millis, 1000) * 1_000_000);
        return true;
    }

    private void parseArray(byte[] data, JsonText.Items items, ListBuilder out) {
        while (items.next()) {
            parts[0].parse(data, items.start, items.end, out.elements());
        }
        out.finish();
    }

    /** Of two members with one name, the later wins. One whose name is no key is left out. */
    private void parseMap(byte[] data, JsonText.Items items, ListBuilder out) {
        Type keyType = ((MapType) type).key();
        Map<Object, int[]> values = new LinkedHashMap<>();
        while (items.next()) {
            VectorBuilder parsed = VectorBuilder.of(keyType, 1);
            parts[0].parse(data, items.nameStart, items.nameEnd, parsed);
            Object key = Boxing.get(keyType, parsed.build(), 0);
            if (options.openX && key instanceof String name) {
                key = JsonOptions.lower(name);
            }
            if (key == null || values.put(key, new int[] {items.start, items.end}) != null) {
                rejections.lose("a map entry whose key is NULL or repeated");
            }
        }
        StructBuilder entries = (StructBuilder) out.elements();
        values.forEach((key, bounds) -> {
            Boxing.add(entries.field(0), keyType, key);
            parts[1].parse(data, bounds[0], bounds[1], entries.field(1));
            entries.finish();
        });
        out.finish();
    }

    private void parseStruct(byte[] data, JsonText.Items items, StructBuilder out) {
        int[] bounds = new int[2 * parts.length];
        for (int ordinal = 0; items.next(); ordinal++) {
            int field = requireNonNull(members).find(data, items, ordinal);
            if (field >= 0) {
                bounds[2 * field] = items.start;
                bounds[2 * field + 1] = items.end;
            } else {
                rejections.lose("a member that its struct has no field for");
            }
        }
        for (int i = 0; i < parts.length; i++) {
            parts[i].parse(data, bounds[2 * i], bounds[2 * i + 1], out.field(i));
        }
        out.finish();
    }

    /** A union is an object whose one member is named by the tag. */
    private void parseUnion(byte[] data, JsonText.Items items, StructBuilder out) {
        String name = items.next() ? JsonText.unquote(data, items.nameStart, items.nameEnd) : "";
        int tag = name.matches("\\d{1,3}") ? Integer.parseInt(name) : parts.length;
        if (tag >= parts.length) {
            throw new JsonText.Malformed("'" + name + "' is not a tag of " + type);
        }
        ((LongBuilder) out.field(0)).add(tag);
        for (int i = 0; i < parts.length; i++) {
            parts[i].parse(data, items.start, i == tag ? items.end : items.start, out.field(i + 1));
        }
        out.finish();
    }
}
