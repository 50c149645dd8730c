package dev.skep.function.time;

import static dev.skep.type.Primitive.INTERVAL_DAY_TIME;
import static dev.skep.type.Primitive.INTERVAL_YEAR_MONTH;

import dev.skep.function.Binding;
import dev.skep.function.Invocation;
import dev.skep.function.Scalar;
import dev.skep.function.cast.Casts;
import dev.skep.type.Type;
import java.util.List;

/** The functions that INTERVAL expressions stand for. */
final class Intervals {
    private Intervals() {}

    @Scalar(
            name = "interval_year_month",
            usage = "interval_year_month(text)",
            doc = "The interval that text of the form years-months spells.",
            example = "interval_year_month('1-6')",
            gives = "1-6")
    static Binding yearMonth(Invocation call) {
        return parsed(call, INTERVAL_YEAR_MONTH);
    }

    @Scalar(
            name = "interval_day_time",
            usage = "interval_day_time(text)",
            doc = "The interval that text of the form days hours:minutes:seconds spells.",
            example = "interval_day_time('1 2:03:04')",
            gives = "1 02:03:04.000000000")
    static Binding dayTime(Invocation call) {
        return parsed(call, INTERVAL_DAY_TIME);
    }

    private static Binding parsed(Invocation call, Type type) {
        call.requireCount(1, 1);
        if (!Casts.isAllowed(call.type(0), type)) {
            throw call.mismatch(0, "a string");
        }
        return new Binding(List.of(type), type, (arguments, _) -> arguments[0]);
    }
}
