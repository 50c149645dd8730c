package dev.skep.format.parquet.read;

import dev.skep.format.columnar.Corruption;
import dev.skep.format.parquet.meta.Fields.Converted;
import dev.skep.format.parquet.meta.Fields.Logical;
import dev.skep.format.parquet.meta.Fields.SchemaElement;
import dev.skep.format.parquet.meta.Physical;
import dev.skep.format.parquet.meta.Thrift;
import dev.skep.format.parquet.meta.TimeUnit;
import dev.skep.type.DecimalType;
import dev.skep.type.Primitive;
import dev.skep.type.Type;
import org.jspecify.annotations.Nullable;

/**
 * How a leaf's values are stored, and what they mean.
 *
 * @param width the bytes of a value; 0 for truth values and for strings of any length
 * @param unit present for an INT64 timestamp
 * @param isInstant whether such a timestamp is in UTC, and not a time of the clock
 */
record LeafType(
        String name,
        Physical physical,
        int width,
        Type type,
        boolean unsigned,
        @Nullable TimeUnit unit,
        boolean isInstant) {
    static LeafType of(Thrift element) {
        Physical physical = Physical.values()[Math.toIntExact(element.number(SchemaElement.TYPE))];
        int width = physical == Physical.FIXED_BYTE_ARRAY
                ? Corruption.checkSize(element.number(SchemaElement.LENGTH), "a type")
                : physical.width();
        long converted = element.number(SchemaElement.CONVERTED, -1);
        Thrift logical = element.struct(SchemaElement.LOGICAL);
        boolean unsigned = (Converted.UINT_8 <= converted && converted <= Converted.UINT_64)
                || logical.struct(Logical.INTEGER).number(Logical.INTEGER_IS_SIGNED, 1) == 0;
        Thrift timestamp = logical.struct(Logical.TIMESTAMP);
        TimeUnit unit = physical == Physical.INT64 ? unit(timestamp.struct(Logical.TIMESTAMP_UNIT), converted) : null;
        return new LeafType(
                element.text(SchemaElement.NAME),
                physical,
                width,
                unit != null ? Primitive.TIMESTAMP : type(element, physical, converted, logical, unsigned),
                unsigned && (physical == Physical.INT32 || physical == Physical.INT64),
                unit,
                timestamp.number(Logical.TIMESTAMP_IS_INSTANT, 1) != 0);
    }

    private static @Nullable TimeUnit unit(Thrift union, long converted) {
        for (TimeUnit unit : TimeUnit.values()) {
            if (union.has(unit.field())) {
                return unit;
            }
        }
        return converted == Converted.TIMESTAMP_MILLIS
                ? TimeUnit.MILLIS
                : converted == Converted.TIMESTAMP_MICROS ? TimeUnit.MICROS : null;
    }

    private static Type type(Thrift element, Physical physical, long converted, Thrift logical, boolean unsigned) {
        Type decimal = decimal(element, converted, logical);
        long bits = unsigned ? 0 : logical.struct(Logical.INTEGER).number(Logical.INTEGER_BITS, 0);
        return switch (physical) {
            case BOOLEAN -> Primitive.BOOLEAN;
            case FLOAT -> Primitive.FLOAT;
            case DOUBLE -> Primitive.DOUBLE;
            case INT96 -> Primitive.TIMESTAMP;
            case INT64 -> decimal != null ? decimal : Primitive.BIGINT;
            case INT32 -> {
                if (decimal != null) {
                    yield decimal;
                } else if (converted == Converted.DATE || logical.has(Logical.DATE)) {
                    yield Primitive.DATE;
                } else if (converted == Converted.INT_8 || bits == 8) {
                    yield Primitive.TINYINT;
                }
                yield converted == Converted.INT_16 || bits == 16 ? Primitive.SMALLINT : Primitive.INT;
            }
            case BYTE_ARRAY, FIXED_BYTE_ARRAY -> {
                boolean text = converted == Converted.UTF8
                        || converted == Converted.ENUM
                        || converted == Converted.JSON
                        || logical.has(Logical.STRING)
                        || logical.has(Logical.ENUM)
                        || logical.has(Logical.JSON);
                yield decimal != null ? decimal : text ? Primitive.STRING : Primitive.BINARY;
            }
        };
    }

    private static @Nullable Type decimal(Thrift element, long converted, Thrift logical) {
        if (converted != Converted.DECIMAL && !logical.has(Logical.DECIMAL)) {
            return null;
        }
        Thrift decimal = logical.struct(Logical.DECIMAL);
        long precision = decimal.number(Logical.DECIMAL_PRECISION, element.number(SchemaElement.PRECISION, 0));
        long scale = decimal.number(Logical.DECIMAL_SCALE, element.number(SchemaElement.SCALE, 0));
        Corruption.unless(
                0 <= scale && scale <= precision && 0 < precision && precision < 1000, "a decimal type is invalid");
        return new DecimalType((int) precision, (int) scale);
    }
}
