package dev.skep.function.string;

import static dev.skep.type.Primitive.FLOAT;
import static dev.skep.type.Primitive.INT;
import static dev.skep.type.Primitive.SMALLINT;
import static dev.skep.type.Primitive.STRING;
import static dev.skep.type.Primitive.TINYINT;
import static dev.skep.type.Primitive.VOID;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.function.Binding;
import dev.skep.function.Invocation;
import dev.skep.function.Scalar;
import dev.skep.function.Slice;
import dev.skep.function.cast.Display;
import dev.skep.type.Binary;
import dev.skep.type.CharType;
import dev.skep.type.Coercions;
import dev.skep.type.Type;
import dev.skep.vector.Boxing;
import dev.skep.vector.BytesBuilder;
import dev.skep.vector.BytesVector;
import dev.skep.vector.FlatVector;
import java.math.BigDecimal;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.time.ZoneId;
import java.util.HexFormat;
import java.util.IllegalFormatException;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Values as text, by a format or in another base. */
final class Formatting {
    private static final String DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

    private Formatting() {}

    /** The last format of format_number, which is a pattern or a count of decimal places. */
    private static final class NumberFormat {
        private @Nullable Object source;
        private final DecimalFormat format = new DecimalFormat("", DecimalFormatSymbols.getInstance(Locale.US));

        String format(Object number, Object how) {
            if (!how.equals(source)) {
                if (how instanceof Long places && places < 0) {
                    throw new SkepException(
                            ErrorCode.INVALID_VALUE, "format_number cannot write " + places + " decimal places");
                }
                try {
                    format.applyPattern(
                            how instanceof Long places
                                    ? (places == 0 ? "#,##0" : "#,##0." + "0".repeat(places.intValue()))
                                    : (String) how);
                } catch (IllegalArgumentException e) {
                    throw new SkepException(ErrorCode.INVALID_VALUE, "format_number: " + e.getMessage(), e);
                }
                source = how;
            }
            return format.format(number);
        }
    }

    @Scalar(
            name = "format_number",
            usage = "format_number(number, places), format_number(number, pattern)",
            doc =
                    "The number with commas between thousands, rounded half to even, or as a Java DecimalFormat pattern writes it.",
            example = "format_number(12345.678, 2)",
            gives = "12,345.68")
    static Binding formatNumber(Invocation call) {
        call.requireCount(2, 2);
        if (!call.type(0).isNumeric() && call.type(0) != VOID) {
            throw call.mismatch(0, "a number");
        }
        if (!Coercions.isImplicit(call.type(1), INT) && call.type(1) != STRING) {
            throw call.mismatch(1, "an int or a string");
        }
        NumberFormat format = new NumberFormat();
        return Binding.boxed(call.types(), STRING, values -> format.format(values.get(0), values.get(1)));
    }

    @Scalar(
            name = "printf",
            usage = "printf(format, a, ...)",
            doc = "The arguments as a Java Formatter writes them.",
            example = "printf('%s has %03d', 'Ann', 7)",
            gives = "Ann has 007")
    static Binding printf(Invocation call) {
        call.requireCount(1, Integer.MAX_VALUE);
        call.requirePrimitives();
        call.requireText(0);
        List<Type> types = call.types();
        ZoneId zone = call.context().zone();
        return new Binding(types, STRING, (arguments, size) -> {
            BytesBuilder out = new BytesBuilder(size);
            @Nullable Object[] values = new Object[arguments.length - 1];
            for (int row = 0; row < size; row++) {
                if (arguments[0].isNull(row)) {
                    out.addNull();
                    continue;
                }
                for (int i = 1; i < arguments.length; i++) {
                    values[i - 1] = formattable(types.get(i), arguments[i], row, zone);
                }
                String format = ((BytesVector) arguments[0]).string(row);
                try {
                    out.add(String.format(Locale.US, format, values));
                } catch (IllegalFormatException e) {
                    throw new SkepException(
                            ErrorCode.INVALID_VALUE,
                            "printf: the format '" + format + "' does not fit its arguments: " + e.getMessage(),
                            e);
                }
            }
            return out.build();
        });
    }

    @Scalar(
            name = "conv",
            doc = "A 64-bit integer's digits in another base from 2 to 36; signed if the new base is negative.",
            example = "conv('ff', 16, 2)",
            gives = "11111111")
    static void conv(Slice digits, int base, int newBase, BytesBuilder out) {
        int target = Math.abs(newBase);
        if (digits.length() == 0
                || Math.min(base, target) < Character.MIN_RADIX
                || Math.max(base, target) > Character.MAX_RADIX) {
            out.addNull();
            return;
        }
        boolean negative = digits.data()[digits.start()] == '-';
        long value = unsigned(digits.moveTo(digits.start() + (negative ? 1 : 0), digits.end()), base);
        if (newBase > 0) {
            value = !negative ? value : value < 0 ? -1 : -value;
            negative = false;
        } else if (value < 0) {
            value = -value;
            negative = true;
        }
        if (negative) {
            out.write('-');
        }
        writeUnsigned(value, target, out);
        out.finish();
    }

    private static void writeUnsigned(long value, int base, BytesBuilder out) {
        long rest = value >>> 31 == 0 ? (int) value / base : Long.divideUnsigned(value, base);
        if (rest != 0) {
            writeUnsigned(rest, base, out);
        }
        out.write(DIGITS.charAt((int) (value - rest * base)));
    }

    /** Reads up to the first character that is no digit. A number that is too large becomes all ones. */
    private static long unsigned(Slice digits, int base) {
        long value = 0;
        for (int i = digits.start(); i < digits.end(); i++) {
            int digit = Character.digit(digits.data()[i], base);
            if (digit < 0) {
                break;
            }
            long shifted = value * base;
            if (Math.unsignedMultiplyHigh(value, base) != 0 || Long.compareUnsigned(shifted + digit, shifted) < 0) {
                return -1;
            }
            value = shifted + digit;
        }
        return value;
    }

    /** The object whose class gives Hive's answer to each conversion, such as %x of a negative INT. */
    private static @Nullable Object formattable(Type type, FlatVector values, int row, ZoneId zone) {
        Object value = Boxing.get(type, values, row);
        return switch (value) {
            case null -> null;
            case Long number when type == TINYINT -> Byte.valueOf(number.byteValue());
            case Long number when type == SMALLINT -> Short.valueOf(number.shortValue());
            case Long number when type == INT -> Integer.valueOf(number.intValue());
            case Double number when type == FLOAT -> Float.valueOf(number.floatValue());
            case BigDecimal number -> Double.valueOf(number.doubleValue());
            case Binary bytes -> HexFormat.ofDelimiter(" ").formatHex(bytes.bytes());
            default ->
                type instanceof CharType || Coercions.isDateOrTime(type) || Coercions.isInterval(type)
                        ? Display.of(type, values.slice(row, row + 1), zone).string(0)
                        : value;
        };
    }
}
