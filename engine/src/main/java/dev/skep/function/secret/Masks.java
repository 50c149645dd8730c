package dev.skep.function.secret;

import static dev.skep.type.Primitive.DATE;
import static dev.skep.type.Primitive.STRING;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.config.FunctionSettings;
import dev.skep.function.Binding;
import dev.skep.function.Invocation;
import dev.skep.function.Scalar;
import dev.skep.function.cast.NumberCasts;
import dev.skep.function.hash.Digest;
import dev.skep.type.CharType;
import dev.skep.type.Coercions;
import dev.skep.type.DecimalType;
import dev.skep.type.Type;
import dev.skep.type.VarcharType;
import dev.skep.vector.BytesBuilder;
import dev.skep.vector.BytesVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongVector;
import dev.skep.vector.text.CharText;
import dev.skep.vector.text.ValuePrinter;
import java.util.Arrays;
import java.util.function.LongUnaryOperator;

/** The functions that mask strings, integers and dates. A value of any other type becomes NULL. */
final class Masks {
    private static final String OPTIONS = "upper, lower, digit, other, number";
    private static final int DEFAULT_COUNT = 4;

    private Masks() {}

    @Scalar(
            name = "mask",
            usage = "mask(value [, " + OPTIONS + ", day, month, year])",
            doc =
                    "The value with capitals as X, small letters as x, digits as n, an integer's digits as 1, and a date as 0000-01-01. The options replace these in turn; -1 keeps the original.",
            example = "mask('Card-1234')",
            gives = "Xxxx-nnnn")
    static Binding all(Invocation call) {
        return bind(call, new Mask(call, 1, (_, _) -> true));
    }

    @Scalar(
            name = "mask_first_n",
            usage = "mask_first_n(value [, n, " + OPTIONS + "])",
            doc = "As mask, for only the first n characters, by default 4.",
            example = "mask_first_n('Card-1234')",
            gives = "Xxxx-1234")
    static Binding first(Invocation call) {
        int count = count(call);
        return bind(call, new Mask(call, 2, (place, _) -> place < count));
    }

    @Scalar(
            name = "mask_last_n",
            usage = "mask_last_n(value [, n, " + OPTIONS + "])",
            doc = "As mask, for only the last n characters, by default 4.",
            example = "mask_last_n('Card-1234')",
            gives = "Card-nnnn")
    static Binding last(Invocation call) {
        int count = count(call);
        return bind(call, new Mask(call, 2, (place, length) -> place >= length - count));
    }

    @Scalar(
            name = "mask_show_first_n",
            usage = "mask_show_first_n(value [, n, " + OPTIONS + "])",
            doc = "As mask, for all but the first n characters, by default 4.",
            example = "mask_show_first_n('Card-1234', 2)",
            gives = "Caxx-nnnn")
    static Binding allButFirst(Invocation call) {
        int count = count(call);
        return bind(call, new Mask(call, 2, (place, _) -> place >= count));
    }

    @Scalar(
            name = "mask_show_last_n",
            usage = "mask_show_last_n(value [, n, " + OPTIONS + "])",
            doc = "As mask, for all but the last n characters, by default 4.",
            example = "mask_show_last_n('Card-1234', 2)",
            gives = "Xxxx-nn34")
    static Binding allButLast(Invocation call) {
        int count = count(call);
        return bind(call, new Mask(call, 2, (place, length) -> place < length - count));
    }

    @Scalar(
            name = "mask_hash",
            usage = "mask_hash(string)",
            doc = "A string's SHA-256 digest in hexadecimal, or as hive.masking.algo says; NULL for other types.",
            example = "substr(mask_hash('a'), 1, 8)",
            gives = "ca978112")
    static Binding hash(Invocation call) {
        Type result = resultType(call);
        if (!result.isText()) {
            return Binding.constant(call.types(), result, null);
        }
        boolean longer =
                call.context().settings().get(FunctionSettings.MASKING_DIGEST).equalsIgnoreCase("sha512");
        Digest digest = new Digest(longer ? "SHA-512" : "SHA-256");
        return new Binding(call.types(), result, (arguments, size) -> digest.ofEach(padded(call, arguments[0]), size));
    }

    private static int count(Invocation call) {
        return Math.max(0, Mask.number(call, 1, DEFAULT_COUNT));
    }

    private static Binding bind(Invocation call, Mask mask) {
        Type result = resultType(call);
        if (result.isText()) {
            return new Binding(call.types(), result, (arguments, size) -> {
                BytesVector texts = padded(call, arguments[0]);
                BytesBuilder out = new BytesBuilder(size);
                for (int row = 0; row < size; row++) {
                    byte[] masked = texts.isNull(row)
                            ? new byte[0]
                            : mask.text(texts.string(row)).getBytes(UTF_8);
                    out.add(
                            masked,
                            0,
                            result == STRING ? masked.length : CharText.end(result, masked, 0, masked.length));
                }
                return out.build().with(size, texts.nulls());
            });
        }
        if (!result.isIntegral() && result != DATE) {
            return Binding.constant(call.types(), result, null);
        }
        return new Binding(call.types(), result, (arguments, size) -> {
            LongVector values = (LongVector) arguments[0];
            long[] masked = new long[size];
            LongUnaryOperator hide = result == DATE ? mask::date : mask::integer;
            Arrays.setAll(masked, row -> values.isNull(row) ? 0 : hide.applyAsLong(values.get(row)));
            var hidden = new LongVector(size, values.nulls(), masked);
            return result == DATE ? hidden : NumberCasts.wrap(hidden, size, result);
        });
    }

    /** A CHAR is masked with its trailing blanks. */
    private static BytesVector padded(Invocation call, FlatVector texts) {
        return call.type(0) instanceof CharType
                ? new ValuePrinter(call.type(0), call.context().zone()).printAll(texts)
                : (BytesVector) texts;
    }

    private static Type resultType(Invocation call) {
        call.requireCount(1, Integer.MAX_VALUE);
        call.requirePrimitives();
        return switch (call.type(0)) {
            case CharType _ -> new CharType(CharType.MAX_LENGTH);
            case VarcharType _ -> new VarcharType(VarcharType.MAX_LENGTH);
            case DecimalType _ -> Coercions.asDecimal(STRING);
            default -> call.type(0);
        };
    }
}
