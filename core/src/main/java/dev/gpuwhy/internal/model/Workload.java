package dev.gpuwhy.internal.model;

import dev.gpuwhy.internal.model.trace.Trace;
import dev.gpuwhy.internal.model.trace.Update;
import java.util.List;
import java.util.Optional;

/**
 * How a model is run. What is left empty is taken from the model's files.
 *
 * @param inputShape one sample's dimensions, for a Keras model that leaves them open
 * @param sharding the scheme that spreads the job over several cards
 */
public record Workload(
        boolean training,
        Optional<Precision> precision,
        Optional<Optimizer> optimizer,
        Optional<Long> sequenceLength,
        List<Long> inputShape,
        Optional<Lora> lora,
        boolean checkpointing,
        boolean accumulation,
        Optional<String> sharding) {
    /** Every card holds the whole model, which is the one scheme that is modelled. */
    private static final String DATA_PARALLEL = "ddp";

    /** Low-rank adapters on the named linear layers, or on the usual ones where none is named. */
    public record Lora(long rank, List<String> targets) {}

    /** The same, with the choices that were made for the user. */
    public Workload resolved(Precision chosenPrecision, Optimizer chosenOptimizer, Optional<Long> length) {
        return new Workload(
                training,
                Optional.of(chosenPrecision),
                training ? Optional.of(chosenOptimizer) : Optional.empty(),
                length,
                inputShape,
                lora,
                checkpointing,
                accumulation,
                sharding);
    }

    public Optional<String> unknownSharding() {
        return sharding.filter(scheme -> !scheme.equals(DATA_PARALLEL));
    }

    /** What training adds to the trace's weights, given the optimizer's temporaries in bytes. */
    public Update update(Trace trace, Optimizer chosen, double scratch) {
        double bytes = trace.learningBytes();
        boolean exchanges = sharding.filter(DATA_PARALLEL::equals).isPresent();
        return new Update(bytes * chosen.slots(), scratch, exchanges ? bytes : 0, accumulation);
    }
}
