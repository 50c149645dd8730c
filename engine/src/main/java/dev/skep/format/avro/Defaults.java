package dev.skep.format.avro;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.format.binary.BinaryDecimals;
import dev.skep.type.ArrayType;
import dev.skep.type.DecimalType;
import dev.skep.type.MapType;
import dev.skep.type.Primitive;
import dev.skep.type.Type;
import dev.skep.type.UnionType;
import dev.skep.vector.Boxing;
import dev.skep.vector.BytesBuilder;
import dev.skep.vector.DoubleBuilder;
import dev.skep.vector.FlatVector;
import dev.skep.vector.ListBuilder;
import dev.skep.vector.LongBuilder;
import dev.skep.vector.StructBuilder;
import dev.skep.vector.VectorBuilder;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The values of fields that a table's schema has and a file's lacks. */
final class Defaults {
    private Defaults() {}

    /** A vector of one row. The value is NULL if the table has no schema of its own. */
    static FlatVector of(String path, Type type, @Nullable Schema schema, Map<?, ?> declaration) {
        if (schema != null && !declaration.containsKey("default")) {
            throw new SkepException(
                    ErrorCode.BAD_FILE,
                    "the file has no field '" + path + "', and the table's schema gives it no default");
        }
        VectorBuilder out = VectorBuilder.of(type, 1);
        if (schema == null || !schema.type().equals(type)) {
            out.addNull();
        } else {
            add(path, schema, declaration.get("default"), out);
        }
        return out.build();
    }

    /** The default of a union is a value of its first branch. */
    private static void add(String path, Schema schema, @Nullable Object json, VectorBuilder out) {
        if (json == null
                || schema.type() == Primitive.VOID
                || (schema.kind() == Schema.Kind.UNION
                        && schema.parts().getFirst().kind() == Schema.Kind.NULL)) {
            out.addNull();
        } else if (schema.type() instanceof UnionType union) {
            StructBuilder struct = (StructBuilder) out;
            ((LongBuilder) struct.field(0)).add(0);
            for (int i = 0; i < union.alternatives().size(); i++) {
                add(path, schema.alternatives().get(i), i == 0 ? json : null, struct.field(i + 1));
            }
            struct.finish();
        } else {
            addPlain(path, schema.alternatives().getFirst(), json, out);
        }
    }

    private static void addPlain(String path, Schema schema, Object json, VectorBuilder out) {
        Type type = schema.type();
        switch (json) {
            case Boolean truth when type == Primitive.BOOLEAN -> Boxing.add(out, type, truth);
            case BigDecimal number
            when out instanceof DoubleBuilder doubles ->
                doubles.add(type == Primitive.FLOAT ? number.floatValue() : number.doubleValue());
            case BigDecimal number
            when type == Primitive.TIMESTAMP ->
                ((LongBuilder) out)
                        .add(BigInteger.valueOf(number.longValue())
                                .multiply(BigInteger.valueOf(1_000_000_000 / schema.unitsPerSecond())));
            case BigDecimal number
            when type.isIntegral() || type == Primitive.DATE -> ((LongBuilder) out).add(number.longValue());
            case String text
            when type instanceof DecimalType decimal ->
                BinaryDecimals.add(
                        text.getBytes(ISO_8859_1), 0, text.length(), decimal.scale(), decimal, (LongBuilder) out);
            case String text
            when out instanceof BytesBuilder bytes ->
                bytes.add(text.getBytes(type == Primitive.BINARY ? ISO_8859_1 : UTF_8));
            case List<?> items
            when type instanceof ArrayType -> {
                items.forEach(item -> add(path, schema.parts().getFirst(), item, ((ListBuilder) out).elements()));
                ((ListBuilder) out).finish();
            }
            case Map<?, ?> members
            when type instanceof MapType -> {
                StructBuilder entries = (StructBuilder) ((ListBuilder) out).elements();
                members.forEach((key, value) -> {
                    Boxing.add(entries.field(0), Primitive.STRING, key);
                    add(path, schema.parts().getFirst(), value, entries.field(1));
                    entries.finish();
                });
                ((ListBuilder) out).finish();
            }
            case Map<?, ?> members
            when out instanceof StructBuilder struct -> {
                for (int i = 0; i < schema.parts().size(); i++) {
                    Object name = schema.field(i).get("name");
                    add(
                            path,
                            schema.parts().get(i),
                            members.containsKey(name)
                                    ? members.get(name)
                                    : schema.field(i).get("default"),
                            struct.field(i));
                }
                struct.finish();
            }
            default -> throw Schema.invalid("the default of '" + path + "' is not a value of " + type);
        }
    }
}
