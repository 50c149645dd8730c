package dev.skep.type;

import java.io.Serializable;

/** A Hive type. {@code toString} gives its name as DESCRIBE prints it. */
public sealed interface Type extends Serializable
        permits Primitive, DecimalType, CharType, VarcharType, ArrayType, MapType, StructType, UnionType {

    /** How vectors hold the values. */
    Layout layout();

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
