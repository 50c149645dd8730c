package dev.skep.analyze.expression;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.expr.Expr;
import dev.skep.expr.Literal;
import dev.skep.syntax.tree.Expression;
import dev.skep.type.DecimalType;
import dev.skep.type.Primitive;
import dev.skep.type.Type;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.regex.Pattern;

/** Gives literals Hive's types. */
final class Constants {
    /** A cast makes do with less: it drops a zone, and takes a time that it cannot read for midnight. */
    private static final Pattern TIMESTAMP = Pattern.compile(
            "[-+]?\\d+-\\d+-\\d+([ T]([01]?\\d|2[0-3]):[0-5]?\\d:[0-5]?\\d(\\.\\d{1,9})?|T([01]\\d|2[0-3]):[0-5]\\d)");

    private Constants() {}

    static Literal number(Expression.NumberLiteral literal) {
        String digits = literal.digits();
        try {
            return switch (literal.suffix()) {
                case "Y" -> new Literal(Primitive.TINYINT, (long) Byte.parseByte(digits));
                case "S" -> new Literal(Primitive.SMALLINT, (long) Short.parseShort(digits));
                case "L" -> Literal.bigint(Long.parseLong(digits));
                case "D" -> new Literal(Primitive.DOUBLE, Double.valueOf(digits));
                case "BD" -> decimal(new BigDecimal(digits));
                default -> plain(digits);
            };
        } catch (NumberFormatException e) {
            throw SkepException.invalid(
                    literal.position(), digits + literal.suffix() + " is out of the range of its type");
        }
    }

    static Literal negate(Literal number) {
        Object negated = switch (number.value()) {
            case Long whole -> -whole;
            case Double real -> -real;
            case BigDecimal decimal -> decimal.negate();
            case null, default -> null;
        };
        return new Literal(number.type(), negated);
    }

    /** A literal such as DATE '2001-01-01', which unlike a cast must be valid. */
    static Expr typed(Type type, String text, Calls calls) {
        Expr value = calls.convert(new Literal(Primitive.STRING, text), type);
        if ((value instanceof Literal literal && literal.value() == null)
                || (type == Primitive.TIMESTAMP
                        && !TIMESTAMP.matcher(text.strip()).matches())) {
            throw new SkepException(ErrorCode.INVALID_VALUE, "'" + text + "' is not a valid " + type);
        }
        return value;
    }

    private static Literal plain(String digits) {
        if (digits.indexOf('e') >= 0 || digits.indexOf('E') >= 0) {
            return new Literal(Primitive.DOUBLE, Double.valueOf(digits));
        }
        var number = new BigDecimal(digits);
        if (digits.indexOf('.') < 0 && number.unscaledValue().bitLength() < Long.SIZE) {
            long whole = number.longValue();
            return new Literal(whole <= Integer.MAX_VALUE ? Primitive.INT : Primitive.BIGINT, whole);
        }
        Literal decimal = decimal(number);
        return decimal.value() != null ? decimal : new Literal(Primitive.DOUBLE, number.doubleValue());
    }

    /** The narrowest decimal that holds the number, rounded to 38 digits; NULL if its whole part is longer. */
    private static Literal decimal(BigDecimal number) {
        long magnitude = (long) number.precision() - number.scale();
        if (number.signum() == 0 || magnitude < -DecimalType.MAX_PRECISION) {
            return new Literal(new DecimalType(1, 0), BigDecimal.ZERO);
        }
        if (magnitude > DecimalType.MAX_PRECISION) {
            return Literal.nullOf(new DecimalType(1, 0));
        }
        int room = DecimalType.MAX_PRECISION - (int) Math.max(0, magnitude);
        BigDecimal value = number.setScale(Math.min(number.scale(), room), RoundingMode.HALF_UP)
                .stripTrailingZeros();
        value = value.setScale(Math.max(0, value.scale()), RoundingMode.UNNECESSARY);
        int precision = Math.max(value.precision(), value.scale());
        return precision > DecimalType.MAX_PRECISION
                ? Literal.nullOf(new DecimalType(1, 0))
                : new Literal(new DecimalType(precision, value.scale()), value);
    }
}
