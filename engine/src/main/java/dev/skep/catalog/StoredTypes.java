package dev.skep.catalog;

import dev.skep.catalog.store.Decoder;
import dev.skep.catalog.store.Encoder;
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
import java.util.List;

/** The stored form of columns, which is read without the parser. */
final class StoredTypes {
    private StoredTypes() {}

    static void write(List<Field> fields, Encoder out) {
        out.number(fields.size());
        for (Field field : fields) {
            write(field.type(), out.text(field.name()));
        }
    }

    private static void write(Type type, Encoder out) {
        switch (type) {
            case Primitive primitive -> out.text(primitive.name());
            case DecimalType(int precision, int scale) ->
                out.text("DECIMAL").number(precision).number(scale);
            case CharType(int length) -> out.text("CHAR").number(length);
            case VarcharType(int length) -> out.text("VARCHAR").number(length);
            case ArrayType(Type element) -> write(element, out.text("ARRAY"));
            case MapType(Type key, Type value) -> {
                write(key, out.text("MAP"));
                write(value, out);
            }
            case StructType(List<Field> fields) -> write(fields, out.text("STRUCT"));
            case UnionType(List<Type> alternatives) -> {
                out.text("UNION").number(alternatives.size());
                for (Type alternative : alternatives) {
                    write(alternative, out);
                }
            }
        }
    }

    static List<Field> fields(Decoder in) {
        return in.list(() -> new Field(in.text(), type(in)));
    }

    private static Type type(Decoder in) {
        String name = in.text();
        return switch (name) {
            case "DECIMAL" -> new DecimalType(in.count(), in.count());
            case "CHAR" -> new CharType(in.count());
            case "VARCHAR" -> new VarcharType(in.count());
            case "ARRAY" -> new ArrayType(type(in));
            case "MAP" -> new MapType(type(in), type(in));
            case "STRUCT" -> new StructType(fields(in));
            case "UNION" -> new UnionType(in.list(() -> type(in)));
            default -> Primitive.valueOf(name);
        };
    }
}
