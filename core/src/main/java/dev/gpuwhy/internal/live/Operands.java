package dev.gpuwhy.internal.live;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Numbers for cuBLAS and cuDNN. They are small integers, whose products and sums are exact in any order and also in the
 * shorter formats of tensor cores, so rounding can never pass for a fault.
 */
final class Operands {
    private static final float TOLERANCE = 0.25f;
    /** Shows where nothing was written. */
    private static final float UNTOUCHED = 12345;

    private final DriverSteps driver;
    private final SplittableRandom random = new SplittableRandom(2);

    Operands(DriverSteps driver) {
        this.driver = driver;
    }

    float[] integers(int count) {
        float[] values = new float[count];
        for (int i = 0; i < count; i++) {
            values[i] = random.nextInt(-3, 4);
        }
        return values;
    }

    static MemorySegment scalar(float value) {
        return Arena.global().allocateFrom(JAVA_FLOAT, value);
    }

    long upload(float[] values) {
        return driver.upload(Arena.global().allocateFrom(JAVA_FLOAT, values));
    }

    long output(int count) {
        float[] values = new float[count];
        Arrays.fill(values, UNTOUCHED);
        return upload(values);
    }

    void compare(long output, float[] expected) {
        float[] actual =
                driver.download(output, (long) expected.length * Float.BYTES).toArray(JAVA_FLOAT);
        // Negated, so that NaN counts as wrong.
        int[] wrong = IntStream.range(0, expected.length)
                .filter(i -> !(Math.abs(actual[i] - expected[i]) <= TOLERANCE))
                .toArray();
        if (wrong.length > 0) {
            int at = wrong[0];
            throw StepException.wrongResult(wrong.length + " of " + expected.length + " values are wrong; value " + at
                    + (actual[at] == UNTOUCHED ? " was never written" : " is " + actual[at] + ", not " + expected[at]));
        }
    }
}
