package dev.skep.processor;

import org.jspecify.annotations.Nullable;

/** The Java types that carry one SQL value into or out of a method. */
enum Carrier {
    BOOLEAN("boolean", "boolean", "Long"),
    BYTE("byte", "tinyint", "Long"),
    SHORT("short", "smallint", "Long"),
    INT("int", "int", "Long"),
    LONG("long", "bigint", "Long"),
    FLOAT("float", "float", "Double"),
    DOUBLE("double", "double", "Double"),
    MOMENT("Moment", "timestamp", "Long"),
    SLICE("Slice", "string", "Bytes"),
    STRING("String", "string", "Bytes");

    private final String javaType;
    private final String sqlType;
    private final String layout;

    Carrier(String javaType, String sqlType, String layout) {
        this.javaType = javaType;
        this.sqlType = sqlType;
        this.layout = layout;
    }

    static @Nullable Carrier of(String javaType) {
        for (Carrier carrier : values()) {
            if (carrier.javaType.equals(javaType)) {
                return carrier;
            }
        }
        return null;
    }

    String javaType() {
        return javaType;
    }

    /** The SQL type that it stands for unless an annotation names another. */
    String sqlType() {
        return sqlType;
    }

    String vectorClass() {
        return layout + "Vector";
    }

    boolean isPrimitive() {
        return Character.isLowerCase(javaType.charAt(0));
    }

    /** The type of the array that holds a primitive. */
    String storedAs() {
        return layout.equals("Long") ? "long" : "double";
    }
}
