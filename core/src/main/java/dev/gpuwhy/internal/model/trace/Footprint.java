package dev.gpuwhy.internal.model.trace;

import dev.gpuwhy.internal.facts.Size;
import java.util.ArrayList;
import java.util.List;

/** Tensor memory through one step. Every moment is linear in the batch size, so one replay serves all sizes. */
public final class Footprint {
    /** A part at its own largest, and at the moment when the sum is largest. */
    public record Share(Part part, Size largest, Size atPeak) {}

    /** Bytes for each part. */
    static final class Moment {
        private final double[] fixed;
        private final double[] perSample;
        private double allFixed;
        private double allPerSample;

        Moment(double[] fixed, double[] perSample) {
            this.fixed = fixed;
            this.perSample = perSample;
            for (int i = 0; i < fixed.length; i++) {
                allFixed += fixed[i];
                allPerSample += perSample[i];
            }
        }

        private double total(long batch) {
            return allFixed + allPerSample * (double) batch;
        }

        private double of(Part part, long batch) {
            return fixed[part.index()] + perSample[part.index()] * (double) batch;
        }
    }

    private final List<Moment> moments;

    Footprint(List<Moment> moments) {
        this.moments = moments;
    }

    /** The same where each sample's activations take so many times their size. */
    public Footprint withActivationsTimes(double factor) {
        List<Moment> scaled = new ArrayList<>();
        for (Moment moment : moments) {
            double[] perSample = moment.perSample.clone();
            perSample[Part.ACTIVATIONS.index()] *= factor;
            scaled.add(new Moment(moment.fixed, perSample));
        }
        return new Footprint(scaled);
    }

    public Size peak(long batch) {
        return Size.ofBytes(fullest(batch).total(batch));
    }

    /** The weights, which are allocated once and counted exactly. */
    public Size weights() {
        return Size.ofBytes(moments.getFirst().of(Part.WEIGHTS, 0));
    }

    public List<Share> shares(long batch) {
        Moment fullest = fullest(batch);
        List<Share> shares = new ArrayList<>();
        for (Part part : Part.values()) {
            double largest = 0;
            for (Moment moment : moments) {
                largest = Math.max(largest, moment.of(part, batch));
            }
            shares.add(new Share(part, Size.ofBytes(largest), Size.ofBytes(fullest.of(part, batch))));
        }
        return shares;
    }

    private Moment fullest(long batch) {
        Moment fullest = moments.getFirst();
        for (Moment moment : moments) {
            fullest = moment.total(batch) > fullest.total(batch) ? moment : fullest;
        }
        return fullest;
    }
}
