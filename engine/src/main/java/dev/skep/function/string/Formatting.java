package dev.skep.function.string;

import static dev.skep.type.Primitive.INT;
import static dev.skep.type.Primitive.STRING;
import static dev.skep.type.Primitive.VOID;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.function.Binding;
import dev.skep.function.Invocation;
import dev.skep.function.Scalar;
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

/** Values as text, by a format. */
final class Formatting {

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

    /** The object whose class gives Hive's answer to each conversion, such as %x of a negative INT. */
    private static @Nullable Object formattable(Type type, FlatVector values, int row, ZoneId zone) {
        Object value = Boxing.get(type, values, row);
        return switch (value) {
            case null -> null;

            case BigDecimal number -> Double.valueOf(number.doubleValue());
            case Binary bytes -> HexFormat.ofDelimiter(" ").formatHex(bytes.bytes());
            default ->
                type instanceof CharType || Coercions.isDateOrTime(type) || Coercions.isInterval(type)
                        ? Display.of(type, values.slice(row, row + 1), zone).string(0)
                        : Boxing.narrowed(type, value);
        };
    }
}
