package dev.skep.format.avro;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.format.row.Parts;
import dev.skep.type.ArrayType;
import dev.skep.type.DecimalType;
import dev.skep.type.Field;
import dev.skep.type.Layout;
import dev.skep.type.MapType;
import dev.skep.type.Primitive;
import dev.skep.type.StructType;
import dev.skep.type.Type;
import dev.skep.type.UnionType;
import dev.skep.vector.BytesBuilder;
import dev.skep.vector.FlatVector;
import dev.skep.vector.ListBuilder;
import dev.skep.vector.LongBuilder;
import dev.skep.vector.StructBuilder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Works out how values that were written with one schema are read as a table's types.
 *
 * @param lost hears of each part of a record that its row lacks
 */
record Resolver(Scalars scalars, Consumer<String> lost) {
    /** Reads the {@code wanted} ones of a table's {@code columns}. */
    ValueDecoder row(Schema written, StructType wanted, List<Field> columns, @Nullable Schema declared) {
        return record("", written, wanted, columns, declared);
    }

    /**
     * @param path names the value in errors
     * @param declared the table's own schema for the value, if it has one, with its aliases and defaults
     */
    ValueDecoder resolve(String path, Schema written, Type type, @Nullable Schema declared) {
        if (written.kind() == Schema.Kind.NULL) {
            return (_, out) -> out.addNull();
        }
        if (written.kind() == Schema.Kind.UNION) {
            ValueDecoder[] branches = written.parts().stream()
                    .map(part -> resolve(path, part, type, declared))
                    .toArray(ValueDecoder[]::new);
            return (in, out) -> branches[ValueDecoder.choice(in, branches.length)].decode(in, out);
        }
        if (type instanceof UnionType union) {
            return intoUnion(path, written, union, declared);
        }
        if (!fits(written, type)) {
            // As in Avro's own readers, this fails only if such a value occurs.
            return (_, _) -> {
                throw new SkepException(
                        ErrorCode.BAD_FILE,
                        "'" + path + "' was written as " + written.type() + ", which cannot be read as " + type);
            };
        }
        Schema own = declared == null || declared.alternatives().isEmpty()
                ? null
                : declared.alternatives().getFirst();
        return switch (written.kind()) {
            case RECORD ->
                record(
                        path,
                        written,
                        (StructType) type,
                        ((StructType) type).fields(),
                        own != null && own.kind() == Schema.Kind.RECORD ? own : null);
            case ARRAY, MAP ->
                list(
                        path,
                        written,
                        type,
                        own == null || own.parts().isEmpty()
                                ? null
                                : own.parts().getFirst());
            default -> scalars.decoder(path, written, type, own);
        };
    }

    private static boolean fits(Schema written, Type type) {
        return switch (written.kind()) {
            case BOOLEAN -> type == Primitive.BOOLEAN;
            case INT ->
                type.isIntegral()
                        || type.layout() == Layout.DOUBLE
                        || type == Primitive.DATE
                        || type == Primitive.TIMESTAMP;
            case LONG -> type == Primitive.BIGINT || type.layout() == Layout.DOUBLE || type == Primitive.TIMESTAMP;
            case FLOAT -> type.layout() == Layout.DOUBLE;
            case DOUBLE -> type == Primitive.DOUBLE;
            case BYTES, FIXED -> type.layout() == Layout.BYTES || type instanceof DecimalType;
            case STRING, ENUM -> type.layout() == Layout.BYTES;
            case ARRAY -> type instanceof ArrayType;
            case MAP -> type instanceof MapType map && map.key().isText();
            case RECORD -> type instanceof StructType;
            case NULL, UNION -> false;
        };
    }

    /** A value goes to the alternative of its own type, or else to the first that can take it. */
    private ValueDecoder intoUnion(String path, Schema written, UnionType union, @Nullable Schema declared) {
        List<Type> types = union.alternatives();
        List<Schema> own =
                declared == null || declared.alternatives().size() != types.size() ? null : declared.alternatives();
        Object name = written.attributes().get("name");
        int tag = IntStream.range(0, types.size())
                .boxed()
                .max(Comparator.comparing((Integer i) -> own != null
                                && name != null
                                && name.equals(own.get(i).attributes().get("name")))
                        .thenComparing(i -> types.get(i).equals(written.type()))
                        .thenComparing(i -> fits(written, types.get(i))))
                .orElseThrow();
        ValueDecoder value = resolve(path, written, types.get(tag), own == null ? null : own.get(tag));
        return (in, out) -> {
            StructBuilder struct = (StructBuilder) out;
            ((LongBuilder) struct.field(0)).add(tag);
            for (int i = 0; i < types.size(); i++) {
                if (i == tag) {
                    value.decode(in, struct.field(i + 1));
                } else {
                    struct.field(i + 1).addNull();
                }
            }
            struct.finish();
        };
    }

    private ValueDecoder record(
            String path, Schema written, StructType type, List<Field> known, @Nullable Schema declared) {
        Set<Integer> claimed = new HashSet<>();
        known.forEach(field -> claimed.add(sourceOf(written, field.name(), declaration(declared, field))));
        List<ValueDecoder> steps = new ArrayList<>();
        for (Schema part : written.parts()) {
            steps.add(
                    claimed.contains(steps.size())
                            ? (in, _) -> ValueDecoder.skip(part, in)
                            : undeclared((path.isEmpty() ? "" : path + ".") + written.fieldName(steps.size()), part));
        }
        for (int i = 0; i < type.fields().size(); i++) {
            int target = i;
            Field field = type.fields().get(i);
            String fieldPath = path.isEmpty() ? field.name() : path + "." + field.name();
            int own = declared == null ? -1 : declared.fieldNamed(field.name());
            Map<?, ?> declaration = declaration(declared, field);
            Schema ownType =
                    declared == null || own < 0 ? null : declared.parts().get(own);
            int source = sourceOf(written, field.name(), declaration);
            if (source >= 0) {
                ValueDecoder value = resolve(fieldPath, written.parts().get(source), field.type(), ownType);
                steps.set(source, (in, out) -> value.decode(in, ((StructBuilder) out).field(target)));
            } else {
                FlatVector absent = Defaults.of(fieldPath, field.type(), ownType, declaration);
                steps.add((_, out) -> ((StructBuilder) out).field(target).add(absent, 0));
            }
        }
        ValueDecoder[] all = steps.toArray(ValueDecoder[]::new);
        return (in, out) -> {
            for (ValueDecoder step : all) {
                step.decode(in, out);
            }
            ((StructBuilder) out).finish();
        };
    }

    private static Map<?, ?> declaration(@Nullable Schema declared, Field field) {
        int own = declared == null ? -1 : declared.fieldNamed(field.name());
        return declared == null || own < 0 ? Map.of() : declared.field(own);
    }

    private ValueDecoder undeclared(String path, Schema written) {
        String part = "'" + path + "', which the table does not declare";
        return (in, _) -> {
            Schema value = written.kind() == Schema.Kind.UNION
                    ? written.parts()
                            .get(ValueDecoder.choice(in, written.parts().size()))
                    : written;
            ValueDecoder.skip(value, in);
            if (value.kind() != Schema.Kind.NULL) {
                lost.accept(part);
            }
        };
    }

    private static int sourceOf(Schema written, String name, Map<?, ?> declaration) {
        int source = written.fieldNamed(name);
        if (declaration.get("aliases") instanceof List<?> aliases) {
            for (Object alias : aliases) {
                source = source >= 0 ? source : written.fieldNamed(String.valueOf(alias));
            }
        }
        return source;
    }

    private ValueDecoder list(String path, Schema written, Type type, @Nullable Schema declared) {
        ValueDecoder value =
                resolve(path, written.parts().getFirst(), Parts.of(type).getLast(), declared);
        ValueDecoder item = written.kind() == Schema.Kind.ARRAY
                ? value
                : (in, out) -> {
                    StructBuilder entry = (StructBuilder) out;
                    int start = in.take(in.readSignedVarint());
                    ((BytesBuilder) entry.field(0)).add(in.data(), start, in.position());
                    value.decode(in, entry.field(1));
                    entry.finish();
                };
        return (in, out) -> {
            ListBuilder list = (ListBuilder) out;
            for (long left = ValueDecoder.blockCount(in);
                    left > 0;
                    left = left > 1 ? left - 1 : ValueDecoder.blockCount(in)) {
                item.decode(in, list.elements());
            }
            list.finish();
        };
    }
}
