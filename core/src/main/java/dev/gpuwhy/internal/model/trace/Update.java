package dev.gpuwhy.internal.model.trace;

/**
 * What training keeps beside the weights, in bytes.
 *
 * @param state what the optimizer keeps between steps
 * @param scratch its temporaries, while it applies the gradients
 * @param buckets the copy of the gradients that data-parallel training exchanges
 * @param accumulates whether the gradients of the batch before are still there
 */
public record Update(double state, double scratch, double buckets, boolean accumulates) {}
