package dev.gpuwhy.internal.model.trace;

/** What a tensor is for. */
public enum Part {
    WEIGHTS,
    GRADIENTS,
    OPTIMIZER_STATE,
    ACTIVATIONS,
    KV_CACHE;

    /** Its place in an array with a figure for each part. */
    @SuppressWarnings("EnumOrdinal") // Such arrays are never stored.
    int index() {
        return ordinal();
    }
}
