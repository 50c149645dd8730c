package dev.skep.function.math;

import dev.skep.function.Binding;
import dev.skep.function.FunctionContext;
import dev.skep.function.Invocation;
import dev.skep.function.Scalar;
import dev.skep.function.SplitListener;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.UUID;

/** Random values. */
final class Randomness {
    private Randomness() {}

    /** The generator of {@link Random}, without the atomic update that makes that class slow. */
    static final class Sequence implements SplitListener {
        private static final long MULTIPLIER = 0x5DEECE66DL;
        private static final long MASK = (1L << 48) - 1;

        private long split;
        private boolean started;
        private long state;

        @Override
        public void beginSplit(long number) {
            split = number;
            started = false;
        }

        double next(long seed) {
            if (!started) {
                // Neighbouring seeds give sequences that start alike, so other splits' seeds are scrambled.
                state = (split == 0 ? seed : seed ^ new SplittableRandom(split).nextLong()) ^ MULTIPLIER;
                started = true;
            }
            return (double) ((bits(26) << 27) + bits(27)) * 0x1p-53;
        }

        private long bits(int count) {
            state = state * MULTIPLIER + 0xB;
            return (state & MASK) >>> (48 - count);
        }
    }

    /** A generator that no statement's seed determines. */
    static final class Unseeded {
        private final SplittableRandom high;
        private final SplittableRandom low;

        Unseeded() {
            UUID seeds = UUID.randomUUID();
            high = new SplittableRandom(seeds.getMostSignificantBits());
            low = new SplittableRandom(seeds.getLeastSignificantBits());
        }
    }

    @Scalar(
            name = "rand",
            usage = "rand([seed])",
            deterministic = false,
            doc = "A random number from 0 up to 1. With a seed, the same rows get the same numbers in every run.",
            example = "rand(3)",
            gives = "0.731057369148862")
    static Binding rand(Invocation call) {
        return call.overload().withNullAsZero(0);
    }

    @Scalar(name = "rand")
    static double rand(long seed, Sequence sequence) {
        return sequence.next(seed);
    }

    @Scalar(name = "rand")
    static double rand(FunctionContext context, Sequence sequence) {
        return sequence.next(context.seed());
    }

    @Scalar(
            name = "uuid",
            deterministic = false,
            doc = "A random (version 4) UUID. It is not fit for secrets.",
            example = "length(uuid())",
            gives = "36")
    static String uuid(Unseeded random) {
        return new UUID((random.high.nextLong() & ~0xF000L) | 0x4000, random.low.nextLong() >>> 2 | Long.MIN_VALUE)
                .toString();
    }
}
