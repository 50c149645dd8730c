package dev.skep.function.operator;

import static dev.skep.type.Primitive.BIGINT;
import static dev.skep.type.Primitive.DOUBLE;
import static dev.skep.type.Primitive.FLOAT;
import static dev.skep.type.Primitive.TIMESTAMP;

import dev.skep.config.FunctionSettings;
import dev.skep.config.LanguageSettings;
import dev.skep.error.SkepException;
import dev.skep.function.Argument;
import dev.skep.function.FunctionContext;
import dev.skep.function.Invocation;
import dev.skep.function.cast.Casts;
import dev.skep.type.CharType;
import dev.skep.type.Coercions;
import dev.skep.type.DecimalType;
import dev.skep.type.Type;
import dev.skep.type.VarcharType;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** The type in which a comparison takes its operands. */
public final class ComparedType {
    private ComparedType() {}

    static Type of(Invocation call) {
        call.requireCount(2, 2);
        Type type = of(call.arguments().get(0), call.arguments().get(1), call.context());
        if (type == null) {
            throw SkepException.mismatch("cannot compare " + call.type(0) + " with " + call.type(1));
        }
        return type;
    }

    /** Null if there is none. A constant takes the other side's type where it can, which spares that side a cast. */
    public static @Nullable Type of(Argument a, Argument b, FunctionContext context) {
        if (a.type().equals(b.type())) {
            return a.type();
        }
        checkGuardRails(a.type(), b.type(), context);
        checkGuardRails(b.type(), a.type(), context);
        if (a.isConstant() != b.isConstant()) {
            Type varying = a.isConstant() ? b.type() : a.type();
            Argument constant = a.isConstant() ? a : b;
            if (canTake(constant, varying, context)) {
                return varying;
            }
            BigDecimal number =
                    varying instanceof DecimalType && constant.value() instanceof String text ? number(text) : null;
            if (number != null && number.scale() >= 0) {
                // As doubles, long numbers that differ would be equal.
                int precision = Math.max(number.precision(), number.scale());
                return precision > DecimalType.MAX_PRECISION
                        ? DOUBLE
                        : Coercions.numeric(varying, new DecimalType(precision, number.scale()));
            }
        }
        return Coercions.forComparison(a.type(), b.type());
    }

    private static boolean canTake(Argument constant, Type type, FunctionContext context) {
        Object value = constant.value();
        if (value == null || !(constant.type().isNumeric() || constant.type().isText())) {
            return false;
        }
        if (type.isText()) {
            int limit = type instanceof CharType(int length)
                    ? length
                    : type instanceof VarcharType(int length) ? length : 0;
            return value instanceof String text
                    && (type instanceof CharType ? text.stripTrailing() : text).length() <= limit;
        }
        if (!type.isNumeric() || type == DOUBLE) {
            return false;
        }
        Object converted = Casts.convert(value, constant.type(), type, context);
        if (converted == null) {
            return false;
        }
        if (type == FLOAT) {
            // Hive rounds the constant, so that a column's 1.1 equals a written 1.1.
            return Double.isFinite((Double) converted);
        }
        BigDecimal number = number(value.toString());
        return number != null && number.compareTo(new BigDecimal(converted.toString())) == 0;
    }

    private static @Nullable BigDecimal number(String text) {
        try {
            return new BigDecimal(text);
        } catch (NumberFormatException e) {
            return null;
        }
    }

    private static void checkGuardRails(Type a, Type b, FunctionContext context) {
        if (a == TIMESTAMP && b.isNumeric()) {
            Casts.check(a, DOUBLE, context);
        }
        boolean losesDigits = b.isText() ? a == BIGINT || a instanceof DecimalType : a == BIGINT && b == DOUBLE;
        String setting =
                losesDigits ? LanguageSettings.enforcing(FunctionSettings.TYPE_SAFETY, context.settings()) : null;
        if (setting != null) {
            throw SkepException.mismatch(
                    "comparing " + a + " with " + b + " can lose digits, which " + setting + " forbids. Add a CAST");
        }
    }
}
