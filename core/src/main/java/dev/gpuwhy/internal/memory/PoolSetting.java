package dev.gpuwhy.internal.memory;

import dev.gpuwhy.internal.facts.Size;
import java.util.Optional;

/** What the user tells the framework about its pool: at most one of a fraction and a limit, and whether it grows. */
public record PoolSetting(Optional<Double> fraction, Optional<Size> limit, boolean growth) {
    public boolean isCap() {
        return fraction.isPresent() || limit.isPresent();
    }
}
