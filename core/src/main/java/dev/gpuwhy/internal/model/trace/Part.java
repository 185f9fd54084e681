package dev.gpuwhy.internal.model.trace;

/** What a tensor is for. */
public enum Part {
    WEIGHTS,
    GRADIENTS,
    OPTIMIZER_STATE,
    ACTIVATIONS,
    KV_CACHE
}
