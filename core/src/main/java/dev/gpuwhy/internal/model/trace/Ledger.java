package dev.gpuwhy.internal.model.trace;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/** Counts references to tensors as an allocator's client does, and notes the usage before each fall. */
final class Ledger {
    private final IdentityHashMap<Tensor, Integer> references = new IdentityHashMap<>();
    private final IdentityHashMap<Tensor, Boolean> alive = new IdentityHashMap<>();
    private final double[] fixed = new double[Part.values().length];
    private final double[] perSample = new double[Part.values().length];
    private final List<Footprint.Moment> moments = new ArrayList<>();
    private boolean risen;

    /** Adds a reference, which may come before the tensor exists. */
    void retain(Tensor tensor) {
        references.put(tensor, references.getOrDefault(tensor, 0) + 1);
    }

    /** Allocates the tensor unless it exists, and adds a reference. */
    Tensor acquire(Tensor tensor) {
        retain(tensor);
        if (alive.put(tensor, true) == null) {
            book(tensor, tensor.bytes());
            risen = true;
        }
        return tensor;
    }

    void release(Tensor tensor) {
        int left = references.getOrDefault(tensor, 0) - 1;
        if (left > 0) {
            references.put(tensor, left);
            return;
        }
        references.remove(tensor);
        if (alive.remove(tensor) != null) {
            note();
            book(tensor, -tensor.bytes());
        }
    }

    void acquireAll(List<Tensor> tensors) {
        for (Tensor tensor : tensors) {
            acquire(tensor);
        }
    }

    void releaseAll(List<Tensor> tensors) {
        for (Tensor tensor : tensors) {
            release(tensor);
        }
    }

    boolean isShared(Tensor tensor) {
        return references.getOrDefault(tensor, 0) > 1;
    }

    Footprint close() {
        risen = true;
        note();
        return new Footprint(moments);
    }

    private void book(Tensor tensor, double bytes) {
        (tensor.isPerSample() ? perSample : fixed)[tensor.part().index()] += bytes;
    }

    private void note() {
        if (risen) {
            moments.add(new Footprint.Moment(fixed.clone(), perSample.clone()));
            risen = false;
        }
    }
}
