package dev.gpuwhy.internal.snapshot;

import dev.gpuwhy.internal.facts.Size;
import dev.gpuwhy.internal.facts.Version;
import java.util.List;
import java.util.Optional;

/**
 * One card.
 *
 * @param index as nvidia-smi counts
 * @param holders the processes that use it, largest first
 */
public record Gpu(
        int index,
        String name,
        Optional<String> uuid,
        Optional<Version> capability,
        Optional<Size> total,
        Optional<Size> free,
        Optional<Mode> computeMode,
        List<Holder> holders) {
    /** The name of a card that was described by its capability alone. */
    public static final String UNNAMED = "GPU";

    /** How many processes may compute on it. */
    public enum Mode {
        DEFAULT,
        EXCLUSIVE,
        PROHIBITED
    }

    /**
     * A process on the card.
     *
     * @param process the program's name without its folder or arguments; empty where it cannot be seen
     * @param memory unknown on Windows and in WSL
     * @param computes false for one that only draws
     */
    public record Holder(long pid, String process, Optional<Size> memory, boolean computes) {}

    public static Gpu described(String name, Version capability) {
        return new Gpu(
                0,
                name,
                Optional.empty(),
                Optional.of(capability),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                List.of());
    }

    public Gpu with(Optional<Version> knownCapability, List<Holder> knownHolders) {
        return new Gpu(index, name, uuid, knownCapability, total, free, computeMode, knownHolders);
    }

    /** By an entry of CUDA_VISIBLE_DEVICES: an index, with anything after its digits ignored, or the start of a UUID. */
    boolean isNamedBy(String entry) {
        return entry.startsWith("GPU-")
                ? uuid.filter(id -> id.startsWith(entry)).isPresent()
                : Version.parse(entry).filter(number -> number.major() == index).isPresent();
    }
}
