package dev.skep.type;

import static dev.skep.type.Primitive.BIGINT;
import static dev.skep.type.Primitive.BOOLEAN;
import static dev.skep.type.Primitive.DATE;
import static dev.skep.type.Primitive.DOUBLE;
import static dev.skep.type.Primitive.FLOAT;
import static dev.skep.type.Primitive.INT;
import static dev.skep.type.Primitive.INTERVAL_DAY_TIME;
import static dev.skep.type.Primitive.INTERVAL_YEAR_MONTH;
import static dev.skep.type.Primitive.SMALLINT;
import static dev.skep.type.Primitive.STRING;
import static dev.skep.type.Primitive.TIMESTAMP;
import static dev.skep.type.Primitive.TIMESTAMP_LOCAL;
import static dev.skep.type.Primitive.TINYINT;
import static dev.skep.type.Primitive.VOID;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Hive's rules for the type that two values meet in, and for the conversions that need no CAST. */
public final class Coercions {
    private static final int STRING_RANK = 8;

    private Coercions() {}

    /** The type of CASE, COALESCE, IF and array() over values of both types; null if there is none. */
    public static @Nullable Type common(Type a, Type b) {
        if (a.equals(b) || b == VOID) {
            return a;
        }
        if (a == VOID) {
            return b;
        }
        if (a.isNested() || b.isNested()) {
            return nested(a, b, Coercions::common);
        }
        if (a.isText() && b.isText()) {
            return text(a, b);
        }
        if (isDateOrTime(a) && isDateOrTime(b)) {
            return later(a, b);
        }
        if (a.isText() || b.isText()) {
            Type other = a.isText() ? b : a;
            if (other.isNumeric() || other == BOOLEAN) {
                return a.isText() ? a : b;
            }
            return isDateOrTime(other) ? STRING : null;
        }
        return a.isNumeric() && b.isNumeric() ? numeric(a, b) : null;
    }

    /** The type of a column of UNION, INTERSECT or EXCEPT; null if there is none. */
    public static @Nullable Type forUnion(Type a, Type b) {
        if (a.isNested() && b.isNested()) {
            return a.isSameAs(b) ? a : null;
        }
        return a.isText() == b.isText() || a == VOID || b == VOID ? common(a, b) : null;
    }

    /** The type in which two values are compared; null if they cannot be. */
    public static @Nullable Type forComparison(Type a, Type b) {
        if (a.equals(b) || a == VOID || b == VOID) {
            return common(a, b);
        }
        if (a.isNested() || b.isNested()) {
            return nested(a, b, Coercions::forComparison);
        }
        if (a.isText() != b.isText()) {
            Type other = a.isText() ? b : a;
            return isDateOrTime(other) ? other : readsAsNumber(other) ? DOUBLE : null;
        }
        Type common = common(a, b);
        if (common != null) {
            return common;
        }
        if ((a == DATE && b.isNumeric()) || (a.isNumeric() && b == DATE)) {
            return STRING;
        }
        return readsAsNumber(a) && readsAsNumber(b) ? DOUBLE : null;
    }

    /** Whether a function that takes {@code to} accepts a value of {@code from}. */
    public static boolean isImplicit(Type from, Type to) {
        if (from.equals(to) || from == VOID) {
            return true;
        }
        if (to.isText()) {
            return from.isText() || from.isNumeric() || isDateOrTime(from);
        }
        if (from.isText()) {
            return to == DOUBLE;
        }
        return from.isNumeric() && to.isNumeric() && rank(from) <= rank(to);
    }

    /** Whether ALTER TABLE may give a column another type. As in Hive, lengths and members are not compared. */
    public static boolean canAlter(Type from, Type to) {
        boolean sameKind = from instanceof Primitive ? from.equals(to) : from.getClass() == to.getClass();
        return sameKind || (isImplicit(from, to) && !to.isNested() && from != TIMESTAMP_LOCAL);
    }

    /** The wider of two numeric types. */
    public static Type numeric(Type a, Type b) {
        Type wider = rank(a) >= rank(b) ? a : b;
        if (!(wider instanceof DecimalType)) {
            return wider;
        }
        DecimalType x = asDecimal(a);
        DecimalType y = asDecimal(b);
        int whole = Math.max(x.precision() - x.scale(), y.precision() - y.scale());
        int scale = Math.min(Math.max(x.scale(), y.scale()), DecimalType.MAX_PRECISION - whole);
        return new DecimalType(whole + scale, scale);
    }

    /** The decimal type that Hive gives values of a type when they meet a decimal. */
    public static DecimalType asDecimal(Type type) {
        return switch (type) {
            case DecimalType decimal -> decimal;
            case VOID -> new DecimalType(1, 0);
            case TINYINT -> new DecimalType(3, 0);
            case SMALLINT -> new DecimalType(5, 0);
            case INT -> new DecimalType(10, 0);
            case BIGINT -> new DecimalType(19, 0);
            default -> new DecimalType(DecimalType.MAX_PRECISION, 18);
        };
    }

    /** The narrowest decimal type that holds an integer. */
    public static DecimalType asDecimal(long integer) {
        return new DecimalType(BigDecimal.valueOf(integer).precision(), 0);
    }

    /** A numeric type's place in the order of widening, from 1 for TINYINT; every other type comes last. */
    public static int rank(Type type) {
        return switch (type) {
            case VOID -> 0;
            case TINYINT -> 1;
            case SMALLINT -> 2;
            case INT -> 3;
            case BIGINT -> 4;
            case DecimalType _ -> 5;
            case FLOAT -> 6;
            case DOUBLE -> 7;
            default -> STRING_RANK;
        };
    }

    /** DATE or either kind of TIMESTAMP. */
    public static boolean isDateOrTime(Type type) {
        return type == DATE || type == TIMESTAMP || type == TIMESTAMP_LOCAL;
    }

    public static boolean isInterval(Type type) {
        return type == INTERVAL_YEAR_MONTH || type == INTERVAL_DAY_TIME;
    }

    private static boolean readsAsNumber(Type type) {
        return type.isNumeric() || type == BOOLEAN || type == TIMESTAMP;
    }

    private static Type later(Type a, Type b) {
        return a == TIMESTAMP_LOCAL || b == TIMESTAMP_LOCAL ? TIMESTAMP_LOCAL : TIMESTAMP;
    }

    private static Type text(Type a, Type b) {
        if (a instanceof CharType(int x) && b instanceof CharType(int y)) {
            return x >= y ? a : b;
        }
        if (a instanceof VarcharType(int x) && b instanceof VarcharType(int y)) {
            return x >= y ? a : b;
        }
        return STRING;
    }

    /** Structs meet field by field. Arrays and maps must be of one type. */
    private static @Nullable Type nested(Type a, Type b, BiFunction<Type, Type, @Nullable Type> rule) {
        if (a.isSameAs(b)) {
            return a;
        }
        if (a instanceof StructType(var x) && b instanceof StructType(var y) && x.size() == y.size()) {
            List<Field> fields = new ArrayList<>();
            for (int i = 0; i < x.size(); i++) {
                Type type = rule.apply(x.get(i).type(), y.get(i).type());
                if (type == null) {
                    return null;
                }
                fields.add(new Field(x.get(i).name(), type));
            }
            return new StructType(List.copyOf(fields));
        }
        return null;
    }
}
