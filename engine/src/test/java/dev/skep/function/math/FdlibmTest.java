package dev.skep.function.math;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FdlibmTest {
    private static final int SIZE = 100_000;

    private final SplittableRandom random = new SplittableRandom(1);
    private final double[] x = DoubleStream.generate(this::number).limit(SIZE).toArray();

    @Test
    void logarithmsHaveTheBitsOfStrictMath() {
        assertThat(Arrays.mismatch(
                        Fdlibm.log(x, SIZE),
                        Arrays.stream(x).map(StrictMath::log).toArray()))
                .isEqualTo(-1);
        assertThat(Arrays.mismatch(
                        Fdlibm.log10(x, SIZE),
                        Arrays.stream(x).map(StrictMath::log10).toArray()))
                .isEqualTo(-1);
    }

    @Test
    void powersHaveTheBitsOfStrictMath() {
        double[] y = DoubleStream.generate(this::number).limit(SIZE).toArray();
        double[] powers = IntStream.range(0, SIZE)
                .mapToDouble(i -> StrictMath.pow(x[i], y[i]))
                .toArray();
        assertThat(Arrays.mismatch(new FdlibmPower().pow(x, y, SIZE), powers)).isEqualTo(-1);
        assertThat(Arrays.mismatch(
                        Fdlibm.exp(x, SIZE),
                        Arrays.stream(x).map(StrictMath::exp).toArray()))
                .isEqualTo(-1);
    }

    @Test
    void arcTangentsHaveTheBitsOfStrictMath() {
        assertThat(Arrays.mismatch(
                        Fdlibm.atan(x, SIZE),
                        Arrays.stream(x).map(StrictMath::atan).toArray()))
                .isEqualTo(-1);
    }

    private double number() {
        return switch (random.nextInt(8)) {
            case 0 -> Double.longBitsToDouble(random.nextLong());
            case 1 -> random.nextInt(-8, 40) / 2.0;
            case 2 -> Math.scalb(1 + random.nextDouble(-1e-5, 1e-5), random.nextInt(-3, 3));
            case 3 -> random.nextDouble(-800, 800);
            case 4 -> (random.nextInt(-4, 4) + 0.5) * Math.log(2) + random.nextDouble(-1e-6, 1e-6);
            case 5 -> 1 / (random.nextInt(-1, 2) * 0.0) * random.nextInt(-1, 2);
            default -> random.nextDouble(4);
        };
    }
}
