package dev.gpuwhy.internal.reason;

import dev.gpuwhy.internal.facts.FactKey;
import dev.gpuwhy.internal.facts.Facts;
import dev.gpuwhy.internal.facts.Size;
import dev.gpuwhy.internal.facts.Version;
import java.math.BigDecimal;
import java.util.Optional;

/** How TensorFlow sizes its pool (MinSystemMemory in gpu_device.cc), and how much should stay outside it. */
public final class PoolRules {
    /** The least that TensorFlow itself leaves for the libraries; with less they cannot start. */
    public static final Size BARE_MINIMUM = Size.mebibytes(225);

    private static final Size SMALL_CARD = Size.mebibytes(2048);
    private static final Version FIRST_WITH_225 = Version.of("1.3");
    private static final Version FIRST_WITH_SIX_PERCENT = Version.of("2.2");
    private static final Version FIRST_BY_CAPABILITY = Version.of("2.5");
    private static final Version USUAL_CAPABILITY = Version.of("7.5");
    private static final int STEPS_OF_A_FRACTION = 20;
    private static final double HEADROOM_SHARE = 0.2;
    private static final double LARGEST_HEADROOM_SHARE = 2.0 / 3;
    /** A job loads more kernels than the tiny tasks of a live check do. */
    private static final double OVER_MEASURED = 1.25;

    private PoolRules() {}

    /** What the default pool leaves of the free memory. */
    public static Optional<Size> margin(Size free, Version release, Optional<Version> capability) {
        if (SMALL_CARD.exceeds(free)) {
            return Optional.of(release.isBefore(FIRST_WITH_225) ? Size.mebibytes(200) : BARE_MINIMUM);
        }
        if (release.isBefore(FIRST_BY_CAPABILITY)) {
            return Optional.of(free.times(release.isBefore(FIRST_WITH_SIX_PERCENT) ? 0.05 : 0.06)
                    .max(Size.mebibytes(300)));
        }
        return capability.map(PoolRules::libraryReserve);
    }

    /** The largest pool that we advise. A card too small for the whole headroom still gets a third of what is free. */
    public static Size safeLimit(Size free, Size need) {
        return free.minus(headroom(free, need).min(free.times(LARGEST_HEADROOM_SHARE)));
    }

    /** The largest round share of the whole card that stays within {@link #safeLimit}; zero if there is none. */
    public static double safeFraction(Size total, Size free, Size need) {
        long steps = safeLimit(free, need).bytes() / Math.max(1, total.bytes() / STEPS_OF_A_FRACTION);
        return (double) steps / STEPS_OF_A_FRACTION;
    }

    /** A fraction as it is written in a setting. */
    public static String spelt(double fraction) {
        return BigDecimal.valueOf(fraction).stripTrailingZeros().toPlainString();
    }

    /** The most that starting the libraries is expected to take: the reserve that TensorFlow settled on in 2.5. */
    public static Size libraryNeed(Optional<Version> capability) {
        return libraryReserve(capability.orElse(USUAL_CAPABILITY));
    }

    /** What to leave for the context and libraries: what was measured, where it was, and otherwise the estimate. */
    public static Size need(Optional<Size> measured, Optional<Version> capability) {
        return measured.map(cost -> cost.times(OVER_MEASURED)).orElseGet(() -> libraryNeed(capability));
    }

    public static Size need(Facts facts) {
        return need(facts.value(FactKey.MEASURED_COST), facts.value(FactKey.CAPABILITY));
    }

    /** What we advise leaving: what the libraries may need, and a fifth of a large card. */
    private static Size headroom(Size free, Size need) {
        return need.max(free.times(HEADROOM_SHARE));
    }

    private static Size libraryReserve(Version capability) {
        int major = capability.major();
        return Size.mebibytes(major <= 6 ? 500 : major == 7 ? 1050 : major == 8 ? 1536 : 1800);
    }
}
