package dev.gpuwhy.internal.live;

import static dev.gpuwhy.internal.live.Philox.RESULT_WORDS;
import static dev.gpuwhy.internal.live.Philox.SEED_WORDS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.gpuwhy.internal.facts.Version;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Has the driver compile our own PTX, runs it, and checks every number. */
final class KernelStep {
    static final int THREADS = 128;
    static final int BLOCKS = 32;
    static final int COUNT = THREADS * BLOCKS;

    private KernelStep() {}

    static String run(DriverSteps driver, Version capability) {
        Arena host = Arena.global();
        NativeLibrary cuda = driver.cuda;
        MemorySegment handle = host.allocate(JAVA_LONG);
        int status = cuda.status("cuModuleLoadData", handle, host.allocateFrom(ptx(capability)));
        if (status == CudaApi.constant("CUDA_ERROR_JIT_COMPILATION_DISABLED")) {
            throw StepException.skip("compiling PTX is turned off, as CUDA_DISABLE_PTX_JIT does");
        }
        cuda.require("cuModuleLoadData", status);
        long module = handle.get(JAVA_LONG, 0);
        driver.atRelease(() -> cuda.call("cuModuleUnload", module));
        long function = cuda.askLong("cuModuleGetFunction", module, host.allocateFrom("philox_fill"));

        long seeds = driver.upload(host.allocateFrom(JAVA_INT, seeds()));
        // Cleared, because the buffer may still hold the right answer of an earlier check.
        MemorySegment zeros = host.allocate(JAVA_INT, COUNT * (long) RESULT_WORDS);
        long numbers = driver.upload(zeros);
        MemorySegment parameters = host.allocateFrom(
                JAVA_LONG,
                host.allocateFrom(JAVA_LONG, seeds).address(),
                host.allocateFrom(JAVA_LONG, numbers).address(),
                host.allocateFrom(JAVA_INT, COUNT).address());
        MemorySegment none = MemorySegment.NULL;
        cuda.call("cuLaunchKernel", function, BLOCKS, 1, 1, THREADS, 1, 1, 0, none, parameters, none);
        return compare(driver.download(numbers, zeros.byteSize()).toArray(JAVA_INT));
    }

    /**
     * A driver compiles the PTX of an older target for a newer card, but drops very old targets in time. So this is the
     * newest of a few that the card can run, in a PTX version that every driver for such a card knows.
     */
    static String ptx(Version capability) {
        String header;
        if (!capability.isBefore(Version.of("7.5"))) {
            header = ".version 6.3\n.target sm_75\n";
        } else if (capability.major() >= 5) {
            header = ".version 4.0\n.target sm_50\n";
        } else {
            header = ".version 3.2\n.target sm_" + capability.major() + "0\n";
        }
        return header + Resources.text("philox.ptx");
    }

    static int[] seeds() {
        return IntStream.range(0, COUNT).flatMap(i -> IntStream.of(seed(i))).toArray();
    }

    /** The published seeds come first. */
    private static int[] seed(int index) {
        return index < Philox.PUBLISHED.size()
                ? Arrays.copyOf(Philox.PUBLISHED.get(index), SEED_WORDS)
                : new int[] {index, ~index, index << 16, 7, 0x67707577, 0x68790000 + index};
    }

    static String compare(int[] numbers) {
        int[] expected = IntStream.range(0, COUNT)
                .flatMap(i -> i < Philox.PUBLISHED.size()
                        ? IntStream.of(Philox.PUBLISHED.get(i)).skip(SEED_WORDS)
                        : IntStream.of(Philox.of(seed(i))))
                .toArray();
        int at = Arrays.mismatch(numbers, expected);
        if (at >= 0) {
            long wrong = IntStream.range(0, expected.length)
                    .filter(i -> numbers[i] != expected[i])
                    .count();
            throw StepException.wrongResult("%s of %s random numbers are wrong; number %s is %08x, not %08x"
                    .formatted(wrong, expected.length, at, numbers[at], expected[at]));
        }
        return expected.length + " Philox numbers are right";
    }
}
