package dev.skep.function.json;

import static dev.skep.type.Primitive.BINARY;

import dev.skep.type.Field;
import dev.skep.type.StructType;
import dev.skep.type.Type;
import java.util.List;

/**
 * The constants of Parquet's Variant encoding. A variant is a dictionary of keys (its metadata) and a value, whose first
 * byte has a basic type in its two low bits and a size or a primitive type above them.
 */
final class VariantFormat {
    static final Type TYPE = new StructType(List.of(new Field("metadata", BINARY), new Field("value", BINARY)));
    static final int VERSION = 1;

    static final int PRIMITIVE = 0;
    static final int SHORT_STRING = 1;
    static final int OBJECT = 2;
    static final int ARRAY = 3;

    static final int NULL = 0;
    static final int TRUE = 1;
    static final int FALSE = 2;
    static final int INT8 = 3;
    static final int INT16 = 4;
    static final int INT32 = 5;
    static final int INT64 = 6;
    static final int FLOAT64 = 7;
    static final int DECIMAL4 = 8;
    static final int DECIMAL8 = 9;
    static final int DECIMAL16 = 10;
    static final int LONG_STRING = 16;

    private VariantFormat() {}
}
