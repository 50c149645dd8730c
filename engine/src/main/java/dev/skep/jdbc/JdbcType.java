package dev.skep.jdbc;

import java.math.BigDecimal;
import java.sql.Date;
import java.sql.Timestamp;
import java.sql.Types;
import java.time.OffsetDateTime;
import java.util.Locale;
import java.util.stream.Stream;

/** How each of Hive's types looks through JDBC. Nested values and intervals are their text, as in Hive's driver. */
enum JdbcType {
    BOOLEAN(Types.BOOLEAN, Boolean.class, 1),
    TINYINT(Types.TINYINT, Byte.class, 3),
    SMALLINT(Types.SMALLINT, Short.class, 5),
    INT(Types.INTEGER, Integer.class, 10),
    BIGINT(Types.BIGINT, Long.class, 19),
    FLOAT(Types.FLOAT, Float.class, 7),
    DOUBLE(Types.DOUBLE, Double.class, 15),
    DECIMAL(Types.DECIMAL, BigDecimal.class, 38),
    STRING(Types.VARCHAR, String.class, Integer.MAX_VALUE),
    VARCHAR(Types.VARCHAR, String.class, 65535),
    CHAR(Types.CHAR, String.class, 255),
    BINARY(Types.BINARY, byte[].class, Integer.MAX_VALUE),
    DATE(Types.DATE, Date.class, 10),
    TIMESTAMP(Types.TIMESTAMP, Timestamp.class, 29),
    TIMESTAMP_WITH_LOCAL_TIME_ZONE(Types.TIMESTAMP_WITH_TIMEZONE, OffsetDateTime.class, 31),
    INTERVAL_YEAR_MONTH(Types.OTHER, String.class, 11),
    INTERVAL_DAY_TIME(Types.OTHER, String.class, 29),
    ARRAY(Types.ARRAY, String.class, Integer.MAX_VALUE),
    MAP(Types.JAVA_OBJECT, String.class, Integer.MAX_VALUE),
    STRUCT(Types.STRUCT, String.class, Integer.MAX_VALUE),
    UNIONTYPE(Types.OTHER, String.class, Integer.MAX_VALUE),
    VOID(Types.NULL, Object.class, 0);

    final int code;
    final Class<?> javaClass;
    final int maxPrecision;

    JdbcType(int code, Class<?> javaClass, int maxPrecision) {
        this.code = code;
        this.javaClass = javaClass;
        this.maxPrecision = maxPrecision;
    }

    /** The kind of a type that is spelled as DESCRIBE prints it. */
    static JdbcType of(String type) {
        return valueOf(type.split("[(<]", 2)[0].replace(' ', '_').toUpperCase(Locale.ROOT));
    }

    static JdbcType withCode(int code) {
        return Stream.of(values()).filter(type -> type.code == code).findFirst().orElseThrow();
    }

    static int precision(String type) {
        return switch (of(type)) {
            case DECIMAL, VARCHAR, CHAR -> parameter(type, 1);
            default -> of(type).maxPrecision;
        };
    }

    static int scale(String type) {
        return switch (of(type)) {
            case DECIMAL -> parameter(type, 2);
            case TIMESTAMP, TIMESTAMP_WITH_LOCAL_TIME_ZONE -> 9;
            default -> 0;
        };
    }

    private static int parameter(String type, int position) {
        return Integer.parseInt(type.split("[(,)]")[position]);
    }

    boolean isNumber() {
        return Number.class.isAssignableFrom(javaClass);
    }

    String sqlName() {
        return this == TIMESTAMP_WITH_LOCAL_TIME_ZONE ? name().replace('_', ' ') : name();
    }
}
