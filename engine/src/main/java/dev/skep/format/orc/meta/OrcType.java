package dev.skep.format.orc.meta;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.format.columnar.Corruption;
import dev.skep.format.orc.meta.Fields.TypeEntry;
import dev.skep.format.row.Parts;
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
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A column at any depth. Columns are numbered in pre-order, from the struct of the whole row. */
public record OrcType(int id, Type type, List<OrcType> children) {
    /** Timestamps count seconds from the start of 2015. */
    public static final long TIMESTAMP_ORIGIN = 1_420_070_400;

    private static final int MAX_DEPTH = 200;

    /** In the order of their numbers. */
    private enum Kind {
        BOOLEAN,
        TINYINT,
        SMALLINT,
        INT,
        BIGINT,
        FLOAT,
        DOUBLE,
        STRING,
        BINARY,
        TIMESTAMP,
        LIST,
        MAP,
        STRUCT,
        UNION,
        DECIMAL,
        DATE,
        VARCHAR,
        CHAR,
        TIMESTAMP_LOCAL
    }

    public static OrcType of(List<Field> columns) {
        return of(new StructType(columns), 0);
    }

    private static OrcType of(Type type, int id) {
        if (type == Primitive.VOID || type == Primitive.INTERVAL_DAY_TIME || type == Primitive.INTERVAL_YEAR_MONTH) {
            throw new SkepException(ErrorCode.TYPE_MISMATCH, "ORC files cannot hold the type " + type);
        }
        List<OrcType> children = new ArrayList<>();
        for (Type member : Parts.of(type)) {
            children.add(
                    of(member, children.isEmpty() ? id + 1 : children.getLast().end()));
        }
        return new OrcType(id, type, children);
    }

    /** The number after those of this column and all inside it. */
    public int end() {
        return children.isEmpty() ? id + 1 : children.getLast().end();
    }

    /** The members of a struct. */
    public List<Field> fields() {
        return ((StructType) type).fields();
    }

    public static OrcType parse(List<Proto> entries) {
        OrcType root = parse(entries, 0, 0);
        Corruption.unless(root.type instanceof StructType, "its rows are not structs");
        return root;
    }

    private static OrcType parse(List<Proto> entries, int id, int depth) {
        Corruption.unless(depth < MAX_DEPTH, "its types are nested too deeply");
        Proto entry = entries.get(id);
        List<OrcType> children = new ArrayList<>();
        for (long child : entry.numbers(TypeEntry.CHILDREN)) {
            int expected = children.isEmpty() ? id + 1 : children.getLast().end();
            Corruption.unless(child == expected, "its types are out of order");
            children.add(parse(entries, expected, depth + 1));
        }
        return new OrcType(id, type(entry, children.stream().map(OrcType::type).toList()), children);
    }

    private static Type type(Proto entry, List<Type> members) {
        long number = entry.number(TypeEntry.KIND);
        if (number < 0 || number >= Kind.values().length) {
            throw SkepException.notSupported("the ORC type number " + number);
        }
        Kind kind = Kind.values()[(int) number];
        long length = entry.number(TypeEntry.LENGTH);
        return switch (kind) {
            case LIST -> new ArrayType(members.get(0));
            case MAP -> new MapType(members.get(0), members.get(1));
            case UNION -> new UnionType(members);
            case STRUCT -> {
                List<Proto> names = entry.messages(TypeEntry.NAMES);
                List<Field> fields = new ArrayList<>();
                for (Type member : members) {
                    fields.add(new Field(names.get(fields.size()).text().toLowerCase(Locale.ROOT), member));
                }
                yield new StructType(fields);
            }
            case DECIMAL -> decimal(entry.number(TypeEntry.PRECISION), entry.number(TypeEntry.SCALE));
            case VARCHAR ->
                length < 1 || length > VarcharType.MAX_LENGTH ? Primitive.STRING : new VarcharType((int) length);
            case CHAR -> length < 1 || length > CharType.MAX_LENGTH ? Primitive.STRING : new CharType((int) length);
            default -> Primitive.valueOf(kind.name());
        };
    }

    private static DecimalType decimal(long precision, long scale) {
        Corruption.unless(
                0 <= scale && scale <= precision && precision <= DecimalType.MAX_PRECISION,
                "a decimal type is invalid");
        // Hive 0.11 and 0.12 had decimals without a precision.
        return precision == 0
                ? new DecimalType(DecimalType.MAX_PRECISION, 18)
                : new DecimalType((int) precision, (int) scale);
    }

    /** Adds this type and those inside it to a footer. */
    public void writeTo(ProtoBuilder footer) {
        Kind kind = switch (type) {
            case Primitive primitive -> Kind.valueOf(primitive.name());
            case DecimalType _ -> Kind.DECIMAL;
            case CharType _ -> Kind.CHAR;
            case VarcharType _ -> Kind.VARCHAR;
            case ArrayType _ -> Kind.LIST;
            case MapType _ -> Kind.MAP;
            case StructType _ -> Kind.STRUCT;
            case UnionType _ -> Kind.UNION;
        };
        ProtoBuilder entry = new ProtoBuilder()
                .number(TypeEntry.KIND, kind.ordinal())
                .numbers(
                        TypeEntry.CHILDREN,
                        children.stream().mapToLong(OrcType::id).toArray());
        switch (type) {
            case StructType(var fields) -> fields.forEach(field -> entry.text(TypeEntry.NAMES, field.name()));
            case CharType(int length) -> entry.number(TypeEntry.LENGTH, length);
            case VarcharType(int length) -> entry.number(TypeEntry.LENGTH, length);
            case DecimalType(int precision, int scale) ->
                entry.number(TypeEntry.PRECISION, precision).number(TypeEntry.SCALE, scale);
            default -> {}
        }
        footer.message(Fields.Footer.TYPES, entry);
        children.forEach(child -> child.writeTo(footer));
    }
}
