package dev.skep.session;

import dev.skep.type.ArrayType;
import dev.skep.type.Binary;
import dev.skep.type.CharType;
import dev.skep.type.Field;
import dev.skep.type.MapType;
import dev.skep.type.Primitive;
import dev.skep.type.StructType;
import dev.skep.type.Type;
import dev.skep.type.UnionType;
import dev.skep.vector.Boxing;
import java.time.Instant;
import java.time.Period;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Values as a Java program expects them: numbers of their type's width, {@code byte[]}, the classes of
 * {@code java.time}, a list for an array, and a map for a map, a struct (by field) and a union (by tag).
 */
final class JavaValues {
    private JavaValues() {}

    static @Nullable Object of(@Nullable Object boxed, Type type, ZoneId zone) {
        if (boxed == null) {
            return null;
        }
        return switch (type) {
            case Primitive primitive -> primitive(boxed, primitive, zone);
            case CharType chars -> chars.pad((String) boxed);
            case ArrayType(Type element) -> {
                List<@Nullable Object> elements = new ArrayList<>();
                ((List<?>) boxed).forEach(value -> elements.add(of(value, element, zone)));
                yield elements;
            }
            case MapType map -> {
                Map<@Nullable Object, @Nullable Object> entries = new LinkedHashMap<>();
                ((Map<?, ?>) boxed).forEach((k, v) -> entries.put(of(k, map.key(), zone), of(v, map.value(), zone)));
                yield entries;
            }
            case StructType(List<Field> fields) -> {
                Map<String, @Nullable Object> members = new LinkedHashMap<>();
                for (int i = 0; i < fields.size(); i++) {
                    members.put(
                            fields.get(i).name(),
                            of(((List<?>) boxed).get(i), fields.get(i).type(), zone));
                }
                yield members;
            }
            case UnionType(List<Type> alternatives) -> {
                List<?> members = (List<?>) boxed;
                int tag = ((Long) members.getFirst()).intValue();
                yield Collections.singletonMap(tag, of(members.get(tag + 1), alternatives.get(tag), zone));
            }
            default -> boxed;
        };
    }

    private static Object primitive(Object boxed, Primitive type, ZoneId zone) {
        return switch (type) {
            case BINARY -> ((Binary) boxed).bytes();
            case TIMESTAMP_LOCAL -> ((Instant) boxed).atZone(zone).toOffsetDateTime();
            case INTERVAL_YEAR_MONTH ->
                Period.ofMonths(((Long) boxed).intValue()).normalized();
            default -> Boxing.narrowed(type, boxed);
        };
    }
}
