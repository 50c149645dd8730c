package dev.skep.type;

import java.io.Serializable;
import java.util.List;
import java.util.function.Predicate;

/** A Hive type. {@code toString} gives its name as DESCRIBE prints it. */
public sealed interface Type extends Serializable
        permits Primitive, DecimalType, CharType, VarcharType, ArrayType, MapType, StructType, UnionType {

    /** How vectors hold the values. */
    Layout layout();

    /** The types that a nested one is made of; none for any other. */
    default List<Type> members() {
        return switch (this) {
            case ArrayType(Type element) -> List.of(element);
            case MapType(Type key, Type value) -> List.of(key, value);
            case StructType struct -> struct.types();
            case UnionType(List<Type> alternatives) -> alternatives;
            default -> List.of();
        };
    }

    /** Whether this type passes the test, or one at any depth within it. */
    default boolean contains(Predicate<Type> test) {
        return test.test(this) || members().stream().anyMatch(member -> member.contains(test));
    }

    /** Whether some part has no type of its own, as in {@code array(NULL)}. */
    default boolean hasVoid() {
        return contains(Primitive.VOID::equals);
    }

    /** Equality in which the case of fields' names does not count. */
    default boolean isSameAs(Type other) {
        return toString().equalsIgnoreCase(other.toString());
    }

    default boolean isIntegral() {
        return this == Primitive.TINYINT
                || this == Primitive.SMALLINT
                || this == Primitive.INT
                || this == Primitive.BIGINT;
    }

    default boolean isNumeric() {
        return isIntegral() || layout() == Layout.DOUBLE || this instanceof DecimalType;
    }

    /** STRING, CHAR or VARCHAR. */
    default boolean isText() {
        return layout() == Layout.BYTES && this != Primitive.BINARY;
    }

    default boolean isNested() {
        return layout() == Layout.LIST || layout() == Layout.STRUCT;
    }
}
