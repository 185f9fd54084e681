package dev.gpuwhy.internal.model.transformers;

import dev.gpuwhy.internal.model.Precision;
import java.util.Optional;

/**
 * What the headers of safetensors files say.
 *
 * @param largestElements the size of the largest tensor
 * @param largestType its type, as the header spells it
 */
public record StoredWeights(long elements, long bytes, long largestElements, String largestType) {
    public static final StoredWeights NONE = new StoredWeights(0, 0, 0, "");

    public StoredWeights plus(StoredWeights other) {
        StoredWeights larger = other.largestElements > largestElements ? other : this;
        return new StoredWeights(
                Math.addExact(elements, other.elements),
                Math.addExact(bytes, other.bytes),
                larger.largestElements,
                larger.largestType);
    }

    Optional<Precision> precision() {
        return switch (largestType) {
            case "F32" -> Optional.of(Precision.FP32);
            case "F16" -> Optional.of(Precision.FP16);
            case "BF16" -> Optional.of(Precision.BF16);
            default -> Optional.empty();
        };
    }
}
