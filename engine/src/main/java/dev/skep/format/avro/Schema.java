package dev.skep.format.avro;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.type.ArrayType;
import dev.skep.type.CharType;
import dev.skep.type.DecimalType;
import dev.skep.type.Field;
import dev.skep.type.MapType;
import dev.skep.type.Primitive;
import dev.skep.type.StructType;
import dev.skep.type.Type;
import dev.skep.type.UnionType;
import dev.skep.type.VarcharType;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * An Avro schema.
 *
 * @param attributes the JSON object that declared it, for its name, logical type, symbols or size
 * @param parts an array's items, a map's values, a union's branches or the types of a record's fields
 */
record Schema(Kind kind, Map<?, ?> attributes, List<Schema> parts) {
    enum Kind {
        NULL,
        BOOLEAN,
        INT,
        LONG,
        FLOAT,
        DOUBLE,
        BYTES,
        STRING,
        FIXED,
        ENUM,
        ARRAY,
        MAP,
        RECORD,
        UNION
    }

    String logicalType() {
        return String.valueOf(attributes.get("logicalType")).toLowerCase(Locale.ROOT);
    }

    int number(String attribute, int otherwise) {
        // Old versions of Hive wrote numbers in quotes.
        String text = String.valueOf(attributes.get(attribute));
        return text.matches("-?\\d{1,9}") ? Integer.parseInt(text) : otherwise;
    }

    /** The length of a fixed type's values. */
    int size() {
        return attributes.get("size") instanceof BigDecimal size ? size.intValue() : -1;
    }

    List<?> list(String attribute) {
        return attributes.get(attribute) instanceof List<?> list ? list : List.of();
    }

    /** The declaration of a record's field. */
    Map<?, ?> field(int index) {
        return (Map<?, ?>) list("fields").get(index);
    }

    /** A field's name as Hive has it. */
    String fieldName(int index) {
        return String.valueOf(field(index).get("name")).toLowerCase(Locale.ROOT);
    }

    /** The position of a record's field, or -1. */
    int fieldNamed(String name) {
        for (int i = 0; i < parts.size(); i++) {
            if (fieldName(i).equalsIgnoreCase(name)) {
                return i;
            }
        }
        return -1;
    }

    /** The schemas of the values that are not NULL. */
    List<Schema> alternatives() {
        return kind == Kind.UNION
                ? parts.stream().filter(part -> part.kind != Kind.NULL).toList()
                : List.of(this);
    }

    /** How many of a timestamp's units make a second, or zero if it is no timestamp. */
    long unitsPerSecond() {
        return kind != Kind.LONG
                ? 0
                : switch (logicalType()) {
                    case "timestamp-millis" -> 1000;
                    case "timestamp-micros" -> 1_000_000;
                    default -> 0;
                };
    }

    /** The type that Hive gives its values. */
    Type type() {
        return switch (kind) {
            case NULL -> Primitive.VOID;
            case BOOLEAN -> Primitive.BOOLEAN;
            case INT -> logicalType().equals("date") ? Primitive.DATE : Primitive.INT;
            case LONG -> unitsPerSecond() > 0 ? Primitive.TIMESTAMP : Primitive.BIGINT;
            case FLOAT -> Primitive.FLOAT;
            case DOUBLE -> Primitive.DOUBLE;
            case BYTES, FIXED -> logicalType().equals("decimal") ? decimalType() : Primitive.BINARY;
            case STRING -> textType();
            case ENUM -> Primitive.STRING;
            case ARRAY -> new ArrayType(parts.getFirst().type());
            case MAP -> new MapType(Primitive.STRING, parts.getFirst().type());
            case RECORD ->
                new StructType(IntStream.range(0, parts.size())
                        .mapToObj(i -> new Field(fieldName(i), parts.get(i).type()))
                        .toList());
            case UNION -> {
                List<Type> types = alternatives().stream().map(Schema::type).toList();
                yield types.size() > 1 ? new UnionType(types) : types.isEmpty() ? Primitive.VOID : types.getFirst();
            }
        };
    }

    private DecimalType decimalType() {
        int precision = number("precision", 0);
        int scale = number("scale", 0);
        require(
                precision >= 1 && precision <= DecimalType.MAX_PRECISION && scale >= 0 && scale <= precision,
                "a decimal needs a precision from 1 to 38 and a scale within it");
        return new DecimalType(precision, scale);
    }

    private Type textType() {
        int length = number("maxLength", 0);
        boolean padded = logicalType().equals("char");
        if (!padded && !logicalType().equals("varchar")) {
            return Primitive.STRING;
        }
        require(
                length >= 1 && length <= (padded ? CharType.MAX_LENGTH : VarcharType.MAX_LENGTH),
                "a maxLength is out of range");
        return padded ? new CharType(length) : new VarcharType(length);
    }

    static void require(boolean sound, String problem) {
        if (!sound) {
            throw invalid(problem);
        }
    }

    static SkepException invalid(String problem) {
        return new SkepException(ErrorCode.INVALID_SETTING, "the Avro schema is not valid: " + problem);
    }
}
