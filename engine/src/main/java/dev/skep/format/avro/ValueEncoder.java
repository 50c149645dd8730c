package dev.skep.format.avro;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.format.columnar.ByteSink;
import dev.skep.format.row.Parts;
import dev.skep.type.DecimalType;
import dev.skep.type.MapType;
import dev.skep.type.Primitive;
import dev.skep.type.Type;
import dev.skep.type.UnionType;
import dev.skep.vector.Boxing;
import dev.skep.vector.BytesVector;
import dev.skep.vector.DoubleVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.ListVector;
import dev.skep.vector.LongVector;
import dev.skep.vector.StructVector;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Writes values of one type by an Avro schema. Threads may share it. */
final class ValueEncoder {
    private final String path;
    private final Schema schema;
    private final Type type;
    private final ValueEncoder[] parts;
    /** For a union, the branch of each alternative. */
    private final int[] branches;

    private final int nullBranch;
    private final long unitsPerSecond;

    ValueEncoder(String path, Schema schema, Type type) {
        this.path = path;
        this.schema = schema;
        this.type = type;
        boolean union = schema.kind() == Schema.Kind.UNION;
        List<Schema> schemas = union ? schema.alternatives() : schema.parts();
        List<Type> types = union && !(type instanceof UnionType)
                ? Collections.nCopies(Math.min(1, schemas.size()), type)
                : type instanceof MapType map ? List.of(map.value()) : Parts.of(type);
        if (types.size() != schemas.size() || !(type.isNested() || union || takes(schema.type(), type))) {
            throw new SkepException(
                    ErrorCode.TYPE_MISMATCH,
                    "the table's columns do not match its Avro schema, which has " + schema.type() + " for " + type);
        }
        parts = new ValueEncoder[types.size()];
        for (int i = 0; i < parts.length; i++) {
            String name = schema.kind() != Schema.Kind.RECORD ? "" : (path.isEmpty() ? "" : ".") + schema.fieldName(i);
            parts[i] = new ValueEncoder(path + name, schemas.get(i), types.get(i));
        }
        List<Schema.Kind> kinds = schema.parts().stream().map(Schema::kind).toList();
        branches = IntStream.range(0, kinds.size())
                .filter(i -> kinds.get(i) != Schema.Kind.NULL)
                .toArray();
        nullBranch = union ? kinds.indexOf(Schema.Kind.NULL) : -1;
        unitsPerSecond = schema.unitsPerSecond();
    }

    private static boolean takes(Type stored, Type type) {
        return stored.equals(type)
                || (stored == Primitive.INT && (type == Primitive.TINYINT || type == Primitive.SMALLINT));
    }

    void encode(FlatVector values, int row, ByteSink out) {
        if (values.isNull(row)) {
            encodeNull(out);
        } else if (schema.kind() == Schema.Kind.UNION) {
            int tag = type instanceof UnionType ? (int) ((LongVector) ((StructVector) values).field(0)).get(row) : 0;
            FlatVector chosen = type instanceof UnionType ? ((StructVector) values).field(tag + 1) : values;
            if (chosen.isNull(row)) {
                encodeNull(out);
            } else {
                writeLong(branches[tag], out);
                parts[tag].encode(chosen, row, out);
            }
        } else {
            encodePlain(values, row, out);
        }
    }

    private void encodeNull(ByteSink out) {
        if (nullBranch >= 0) {
            writeLong(nullBranch, out);
        } else if (schema.kind() != Schema.Kind.NULL) {
            throw refuse("NULL");
        }
    }

    private void encodePlain(FlatVector values, int row, ByteSink out) {
        switch (values) {
            case LongVector longs -> encodeInteger(longs, row, out);
            case DoubleVector doubles ->
                out.writeFixed(
                        type == Primitive.FLOAT
                                ? Float.floatToRawIntBits((float) doubles.get(row))
                                : Double.doubleToRawLongBits(doubles.get(row)),
                        type == Primitive.FLOAT ? 4 : 8);
            case BytesVector bytes -> encodeBytes(bytes, row, out);
            case ListVector lists -> encodeList(lists, row, out);
            case StructVector structs -> {
                for (int i = 0; i < parts.length; i++) {
                    parts[i].encode(structs.field(i), row, out);
                }
            }
        }
    }

    private void encodeInteger(LongVector longs, int row, ByteSink out) {
        if (type == Primitive.BOOLEAN) {
            out.writeByte((int) longs.get(row));
        } else if (type == Primitive.TIMESTAMP) {
            writeLong(
                    Boxing.seconds(longs, row) * unitsPerSecond
                            + Boxing.nanos(longs, row) / (1_000_000_000 / unitsPerSecond),
                    out);
        } else if (type instanceof DecimalType) {
            byte[] digits = longs.big(row).toByteArray();
            if (schema.kind() == Schema.Kind.BYTES) {
                writeLong(digits.length, out);
            } else if (digits.length > schema.size()) {
                throw refuse("a decimal of " + digits.length + " bytes");
            }
            for (int i = digits.length; schema.kind() == Schema.Kind.FIXED && i < schema.size(); i++) {
                out.writeByte(digits[0] >> 7);
            }
            out.write(digits);
        } else {
            writeLong(longs.get(row), out);
        }
    }

    private void encodeBytes(BytesVector bytes, int row, ByteSink out) {
        if (schema.kind() == Schema.Kind.ENUM) {
            int index = schema.list("symbols").indexOf(bytes.string(row));
            if (index < 0) {
                throw refuse("'" + bytes.string(row) + "'");
            }
            writeLong(index, out);
            return;
        }
        if (schema.kind() != Schema.Kind.FIXED) {
            writeLong(bytes.length(row), out);
        } else if (bytes.length(row) != schema.size()) {
            throw refuse("a value of " + bytes.length(row) + " bytes");
        }
        out.write(bytes.data(), bytes.start(row), bytes.end(row));
    }

    private void encodeList(ListVector lists, int row, ByteSink out) {
        if (lists.length(row) > 0) {
            writeLong(lists.length(row), out);
        }
        for (int i = lists.start(row); i < lists.end(row); i++) {
            if (type instanceof MapType) {
                StructVector entries = (StructVector) lists.elements();
                BytesVector keys = (BytesVector) entries.field(0);
                if (keys.isNull(i)) {
                    throw refuse("a NULL key");
                }
                writeLong(keys.length(i), out);
                out.write(keys.data(), keys.start(i), keys.end(i));
                parts[0].encode(entries.field(1), i, out);
            } else {
                parts[0].encode(lists.elements(), i, out);
            }
        }
        writeLong(0, out);
    }

    static void writeLong(long value, ByteSink out) {
        out.writeVarint(ByteSink.zigzag(value));
    }

    private SkepException refuse(String value) {
        return new SkepException(
                ErrorCode.INVALID_VALUE, "the Avro schema does not allow " + value + " in '" + path + "'");
    }
}
