package dev.gpuwhy.internal.plan;

import java.util.List;
import java.util.Optional;

/** The packages that the tables hold. */
public enum Product {
    TENSORFLOW("tensorflow", "tensorflow", "tensorflow-gpu"),
    TORCH("torch", "pytorch", "pytorch"),
    JAX("jax", "jax", "jaxlib", "jax-cuda12-plugin", "jax-cuda12-pjrt", "jax-cuda13-plugin", "jax-cuda13-pjrt"),
    ONNXRUNTIME("onnxruntime-gpu", "onnxruntime", "onnxruntime"),
    TORCHVISION("torchvision", ""),
    TORCHAUDIO("torchaudio", ""),
    KERAS("keras", "");

    private final String id;
    private final String framework;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> otherNames;

    Product(String id, String framework, String... otherNames) {
        this.id = id;
        this.framework = framework;
        this.otherNames = List.of(otherNames);
    }

    public static Optional<Product> named(String name) {
        for (Product product : values()) {
            if (product.id.equals(name) || product.otherNames.contains(name)) {
                return Optional.of(product);
            }
        }
        return Optional.empty();
    }

    /** By the name that a report's facts use. */
    public static Optional<Product> ofFramework(String name) {
        return named(name).filter(product -> product.framework.equals(name));
    }

    /** The name on the package index. */
    public String id() {
        return id;
    }

    /** The name in a report's facts. Empty for an add-on. */
    String framework() {
        return framework;
    }

    public boolean isFramework() {
        return !framework.isEmpty();
    }

    /** The framework whose release decides this package's. */
    Product leader() {
        return switch (this) {
            case TORCHVISION, TORCHAUDIO -> TORCH;
            case KERAS -> TENSORFLOW;
            default -> this;
        };
    }
}
