package dev.skep.format.json;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.skep.type.ArrayType;
import dev.skep.type.DecimalType;
import dev.skep.type.Field;
import dev.skep.type.MapType;
import dev.skep.type.Primitive;
import dev.skep.type.StructType;
import dev.skep.type.Type;
import dev.skep.vector.LongBuilder;
import dev.skep.vector.text.DateText;
import dev.skep.vector.text.TimestampText;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The values that a sample has in one place, and a type for them all. Unlike ones are STRING, which holds any JSON. */
final class JsonShape {
    /** Deeper values stay JSON in a string. */
    private static final int MAX_DEPTH = 16;

    /** Objects with more names between them, or with names that no field could have, are maps. */
    private static final int MAX_FIELDS = 200;

    private static final Pattern FIELD_NAME = Pattern.compile("[a-z_]\\w*");
    private static final Pattern WHOLE_NUMBER = Pattern.compile("-?\\d+");

    private enum Kind {
        BOOLEAN,
        LONG,
        WIDE,
        FRACTION,
        DATE,
        TIMESTAMP,
        TEXT,
        ARRAY,
        OBJECT
    }

    private final int depth;
    private final Set<Kind> kinds = EnumSet.noneOf(Kind.class);
    private final Map<String, JsonShape> members = new LinkedHashMap<>();
    private @Nullable JsonShape elements;

    JsonShape(int depth) {
        this.depth = depth;
    }

    void addMembers(byte[] data, JsonText.Items items) {
        while (items.next()) {
            member(JsonOptions.lower(JsonText.unquote(data, items.nameStart, items.nameEnd)))
                    .add(data, items.start, items.end);
        }
    }

    private JsonShape member(String name) {
        return members.computeIfAbsent(name, _ -> new JsonShape(depth + 1));
    }

    private JsonShape elements() {
        elements = elements == null ? new JsonShape(depth + 1) : elements;
        return elements;
    }

    private void add(byte[] data, int from, int to) {
        if (data[from] == 'n') {
            return;
        }
        Kind kind = kindOf(data, from, to);
        kinds.add(kind);
        if (kind == Kind.OBJECT) {
            addMembers(data, new JsonText.Items(data, from, to, 0));
        } else if (kind == Kind.ARRAY) {
            for (JsonText.Items items = new JsonText.Items(data, from, to, 0); items.next(); ) {
                elements().add(data, items.start, items.end);
            }
        }
    }

    private Kind kindOf(byte[] data, int from, int to) {
        return switch (data[from]) {
            case '{' -> depth < MAX_DEPTH ? Kind.OBJECT : Kind.TEXT;
            case '[' -> depth < MAX_DEPTH ? Kind.ARRAY : Kind.TEXT;
            case 't', 'f' -> Kind.BOOLEAN;
            case '"' -> kindOfString(data, from + 1, to - 1);
            default -> kindOfNumber(new String(data, from, to - from, US_ASCII));
        };
    }

    private static Kind kindOfString(byte[] data, int from, int to) {
        if (to - from == 10 && DateText.parseIso(data, from) != DateText.INVALID) {
            return Kind.DATE;
        }
        return TimestampText.parse(data, from, to, new LongBuilder(1)) ? Kind.TIMESTAMP : Kind.TEXT;
    }

    private static Kind kindOfNumber(String text) {
        if (!WHOLE_NUMBER.matcher(text).matches()) {
            return Kind.FRACTION;
        }
        return text.length() <= 18 ? Kind.LONG : text.length() <= DecimalType.MAX_PRECISION ? Kind.WIDE : Kind.TEXT;
    }

    List<Field> fields() {
        return members.entrySet().stream()
                .map(member -> new Field(member.getKey(), member.getValue().type()))
                .toList();
    }

    private Type type() {
        if (kinds.equals(Set.of(Kind.LONG, Kind.FRACTION))) {
            return Primitive.DOUBLE;
        }
        if (kinds.equals(Set.of(Kind.LONG, Kind.WIDE))) {
            return typeOf(Kind.WIDE);
        }
        return typeOf(kinds.size() == 1 ? kinds.iterator().next() : Kind.TEXT);
    }

    private Type typeOf(Kind kind) {
        return switch (kind) {
            case BOOLEAN -> Primitive.BOOLEAN;
            case LONG -> Primitive.BIGINT;
            case WIDE -> new DecimalType(DecimalType.MAX_PRECISION, 0);
            case FRACTION -> Primitive.DOUBLE;
            case DATE -> Primitive.DATE;
            case TIMESTAMP -> Primitive.TIMESTAMP;
            case TEXT -> Primitive.STRING;
            case ARRAY -> new ArrayType(elements().type());
            case OBJECT -> isStruct() ? new StructType(fields()) : new MapType(Primitive.STRING, valueType());
        };
    }

    private boolean isStruct() {
        return !members.isEmpty()
                && members.size() <= MAX_FIELDS
                && members.keySet().stream().allMatch(FIELD_NAME.asMatchPredicate());
    }

    private Type valueType() {
        List<Type> types = fields().stream().map(Field::type).distinct().toList();
        return types.size() == 1 ? types.getFirst() : Primitive.STRING;
    }
}
