package dev.skep.format.columnar;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.type.CharType;
import dev.skep.type.DecimalType;
import dev.skep.type.Primitive;
import dev.skep.type.Type;
import dev.skep.type.VarcharType;
import dev.skep.vector.FlatVector;
import dev.skep.vector.text.IntegerText;
import java.time.ZoneId;

/** Turns values of the type in a file into the type that the table has by now. What does not fit becomes NULL. */
public interface Conversion {
    Conversion NONE = values -> values;

    /** Hive's two readers convert a few pairs of types differently. */
    enum Dialect {
        ORC,
        PARQUET
    }

    FlatVector apply(FlatVector values);

    /** The conversion between two types that are not nested. {@code column} is for the error if there is none. */
    static Conversion between(String column, Type from, Type to, Dialect dialect, ZoneId zone) {
        if (keepsValues(from, to)) {
            return NONE;
        }
        Conversion conversion =
                from.isNested() || to.isNested() ? null : new Conversions(from, to, dialect, zone).find();
        if (conversion == null) {
            throw mismatch(column, from, to);
        }
        return conversion;
    }

    /** Whether every value is held the same way in both types, so that statistics and Bloom filters hold too. */
    static boolean keepsValues(Type from, Type to) {
        return switch (from) {
            case DecimalType narrow ->
                to instanceof DecimalType wide
                        && wide.scale() == narrow.scale()
                        && wide.precision() >= narrow.precision();
            case VarcharType(int length) ->
                to == Primitive.STRING || (to instanceof VarcharType wide && wide.length() >= length);
            case CharType(int length) ->
                to == Primitive.STRING || (to instanceof CharType wide && wide.length() >= length);
            default ->
                from.equals(to)
                        || (from == Primitive.FLOAT && to == Primitive.DOUBLE)
                        || (from.isIntegral() && to.isIntegral() && IntegerText.max(from) < IntegerText.max(to));
        };
    }

    static SkepException mismatch(String column, Object from, Type to) {
        return new SkepException(
                ErrorCode.BAD_FILE, "column '" + column + "' is " + from + " in the file, and cannot be read as " + to);
    }
}
