package dev.skep.function.string;

import static dev.skep.type.Primitive.BOOLEAN;
import static dev.skep.type.Primitive.STRING;

import dev.skep.function.Binding;
import dev.skep.function.Invocation;
import dev.skep.function.Memo;
import dev.skep.function.Scalar;
import dev.skep.function.Slice;
import dev.skep.vector.BytesVector;
import dev.skep.vector.LongVector;
import java.util.Arrays;
import java.util.Collections;

/** The LIKE operators. */
final class Like {
    private Like() {}

    static final class Compiled extends Memo<LikePattern> {
        Compiled(Invocation call) {
            this(call, 1);
        }

        Compiled(Invocation call, int argument) {
            super(call, argument);
        }

        @Override
        protected LikePattern compile(String pattern) {
            return new LikePattern(pattern);
        }
    }

    @Scalar(
            name = "like",
            usage = "text LIKE pattern",
            doc =
                    "Whether the text matches the pattern, in which % stands for any characters, _ for one, and a backslash escapes either.",
            example = "'warehouse' LIKE 'w_re%'",
            gives = "true")
    static boolean like(Slice text, Slice pattern, Compiled compiled) {
        return compiled.of(pattern).matches(text.data(), text.start(), text.end());
    }

    @Scalar(
            name = "likeany",
            usage = "text LIKE ANY (pattern, ...)",
            doc = "Whether the text matches one of the patterns; NULL if a NULL pattern comes before the first match.",
            example = "'hive' LIKE ANY ('b%', 'h%')",
            gives = "true")
    static Binding likeAny(Invocation call) {
        return several(call, true);
    }

    @Scalar(
            name = "likeall",
            usage = "text LIKE ALL (pattern, ...)",
            doc =
                    "Whether the text matches all of the patterns; NULL if a NULL pattern comes before the first mismatch.",
            example = "'hive' LIKE ALL ('h%', '%e')",
            gives = "true")
    static Binding likeAll(Invocation call) {
        return several(call, false);
    }

    /** Tries the patterns in order until one gives the deciding answer. */
    private static Binding several(Invocation call, boolean deciding) {
        call.requireCount(2, Integer.MAX_VALUE);
        Compiled[] compiled = new Compiled[call.count()];
        for (int i = 0; i < compiled.length; i++) {
            TextArguments.require(call, i);
            compiled[i] = new Compiled(call, i);
        }
        return new Binding(Collections.nCopies(call.count(), STRING), BOOLEAN, (arguments, size) -> {
            BytesVector texts = (BytesVector) arguments[0];
            long[] out = new long[size];
            Arrays.fill(out, deciding ? 0 : 1);
            boolean[] nulls = new boolean[size];
            boolean[] decided = new boolean[size];
            for (int i = 1; i < arguments.length; i++) {
                BytesVector patterns = (BytesVector) arguments[i];
                Slice pattern = new Slice(patterns.data());
                for (int row = 0; row < size; row++) {
                    if (decided[row]) {
                        continue;
                    }
                    nulls[row] = texts.isNull(row) || patterns.isNull(row);
                    decided[row] = nulls[row]
                            || deciding
                                    == compiled[i]
                                            .of(pattern.moveTo(patterns.start(row), patterns.end(row)))
                                            .matches(texts.data(), texts.start(row), texts.end(row));
                    out[row] = decided[row] == deciding ? 1 : 0;
                }
            }
            return new LongVector(size, nulls, out);
        });
    }
}
