package dev.skep.function.time;

import dev.skep.config.FunctionSettings;
import dev.skep.function.FunctionContext;
import dev.skep.function.Slice;
import dev.skep.vector.BytesBuilder;

/** A pattern such as {@code yyyy-MM-dd}, compiled for one time zone. One thread uses it. */
sealed interface DatePattern permits JavaTimePattern, SimplePattern, NumericPattern {
    /** What {@link #parse} gives for text that does not match. */
    long NO_MATCH = Long.MIN_VALUE;

    /** The pattern in the language that the session has chosen. */
    static DatePattern of(String pattern, FunctionContext context) {
        if (isLegacy(context)) {
            return new SimplePattern(pattern, context.zone());
        }
        JavaTimePattern general = new JavaTimePattern(pattern, context);
        NumericPattern numeric = NumericPattern.of(pattern, general);
        return numeric != null ? numeric : general;
    }

    static boolean isLegacy(FunctionContext context) {
        return context.settings().get(FunctionSettings.DATETIME_FORMATTER).equalsIgnoreCase("SIMPLE");
    }

    /** Adds an instant's text. */
    void addFormatted(long seconds, int nanos, BytesBuilder out);

    /** The seconds of the instant that the text names. */
    long parse(Slice text);

    /** Whether the pattern is well formed. If not, formatting fails and nothing matches. */
    boolean isValid();
}
