package dev.skep.function.cast;

import static dev.skep.type.Primitive.BOOLEAN;
import static dev.skep.type.Primitive.DATE;
import static dev.skep.type.Primitive.STRING;
import static dev.skep.type.Primitive.TIMESTAMP;
import static dev.skep.type.Primitive.VOID;

import dev.skep.config.FunctionSettings;
import dev.skep.error.SkepException;
import dev.skep.function.FunctionContext;
import dev.skep.function.Kernel;
import dev.skep.type.Coercions;
import dev.skep.type.DecimalType;
import dev.skep.type.Layout;
import dev.skep.type.Type;
import dev.skep.type.ValueOrder;
import dev.skep.vector.Boxing;
import dev.skep.vector.BytesVector;
import dev.skep.vector.ConstantVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.text.ValueParser;
import java.util.Collections;
import org.jspecify.annotations.Nullable;

/** Which conversions exist, and their kernels. A value that cannot be converted becomes NULL. */
public final class Casts {
    static final Kernel UNCHANGED = new Unchanged();

    private Casts() {}

    public static boolean isAllowed(Type from, Type to) {
        if (from.equals(to) || from == VOID) {
            return true;
        }
        if (from.isNested() || to.isNested()) {
            return (from.isNested() && to == STRING) || NestedCasts.isAllowed(from, to);
        }
        if (from.isText() || to.isText()) {
            return to != VOID;
        }
        if (Coercions.isDateOrTime(from)) {
            return Coercions.isDateOrTime(to) || (to instanceof DecimalType ? from == TIMESTAMP : isNumber(to));
        }
        return isNumber(from) && (isNumber(to) || to == TIMESTAMP);
    }

    /** Refuses a written CAST that does not exist, or that the settings forbid. */
    public static void check(Type from, Type to, FunctionContext context) {
        if (!isAllowed(from, to)) {
            throw impossible(from, to);
        }
        boolean fromTime = from == DATE || from == TIMESTAMP;
        if (((fromTime && isNumber(to) && !(to instanceof DecimalType)) || (from.isNumeric() && to == TIMESTAMP))
                && context.settings().get(FunctionSettings.STRICT_TIMESTAMPS)) {
            throw SkepException.mismatch(
                    "converting " + from + " to " + to + " is ambiguous. Use unix_timestamp or from_unixtime, or SET "
                            + FunctionSettings.STRICT_TIMESTAMPS.key() + "=false");
        }
    }

    public static Kernel kernel(Type from, Type to, FunctionContext context) {
        if (from.equals(to)) {
            return UNCHANGED;
        }
        if (!isAllowed(from, to)) {
            throw impossible(from, to);
        }
        if (from == VOID) {
            return nulls(to);
        }
        if (to.isNested()) {
            return NestedCasts.kernel(from, to, context);
        }
        if (to.layout() == Layout.BYTES) {
            return TextCasts.kernel(from, to, context.zone());
        }
        if (from.isText()) {
            ValueParser parser = to == DATE || to == TIMESTAMP
                    ? TimeCasts.parser(to, context)
                    : ValueParser.forCast(to, context.zone());
            return (arguments, _) -> parser.parseAll(to, (BytesVector) arguments[0]);
        }
        return isNumber(from) && isNumber(to) ? NumberCasts.kernel(from, to) : TimeCasts.kernel(from, to, context);
    }

    /** A boxed value in another type; see {@link ValueOrder}. */
    public static @Nullable Object convert(@Nullable Object value, Type from, Type to, FunctionContext context) {
        FlatVector[] argument = {Boxing.vector(from, Collections.singletonList(value))};
        return Boxing.get(to, kernel(from, to, context).apply(argument, 1), 0);
    }

    static Kernel nulls(Type type) {
        return (_, size) -> ConstantVector.of(type, null, size).flat();
    }

    /** Applies a conversion to what a kernel gives. */
    public static Kernel chain(Kernel first, Kernel second) {
        return (arguments, size) -> second.apply(new FlatVector[] {first.apply(arguments, size)}, size);
    }

    private static boolean isNumber(Type type) {
        return type.isNumeric() || type == BOOLEAN;
    }

    private static SkepException impossible(Type from, Type to) {
        return SkepException.mismatch("cannot cast " + from + " to " + to);
    }

    /** A class, not a lambda, so that loading {@link Casts} links nothing. */
    private static final class Unchanged implements Kernel {
        @Override
        public FlatVector apply(FlatVector[] arguments, int size) {
            return arguments[0];
        }
    }
}
