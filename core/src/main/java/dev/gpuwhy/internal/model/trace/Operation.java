package dev.gpuwhy.internal.model.trace;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One step of the forward pass, with what it leaves for the backward pass. It is described, then given its result. */
public final class Operation {
    final List<Tensor> inputs;
    final List<Tensor> saved = new ArrayList<>();
    final List<Tensor> scratch = new ArrayList<>();
    final List<Tensor> backwardScratch = new ArrayList<>();
    boolean passesGradient;
    boolean inPlace;

    @Nullable
    Tensor result;

    private boolean savesResult;

    Operation(List<Tensor> inputs) {
        this.inputs = inputs;
    }

    /** Keeps inputs, or tensors of the operation's own such as a mask, until its gradient has been computed. */
    public Operation saving(Tensor... tensors) {
        saved.addAll(List.of(tensors));
        return this;
    }

    /** A product needs each factor only for the gradient of the other. */
    public Operation savingFactors(Tensor left, Tensor right) {
        if (right.needsGradient()) {
            saved.add(left);
        }
        return left.needsGradient() ? saving(right) : this;
    }

    public Operation savingResult() {
        savesResult = true;
        return this;
    }

    public Operation scratch(Tensor... tensors) {
        scratch.addAll(List.of(tensors));
        return this;
    }

    public Operation backwardScratch(Tensor... tensors) {
        backwardScratch.addAll(List.of(tensors));
        return this;
    }

    /** As in a sum, the gradient of the result serves the inputs without a copy. */
    public Operation passingGradient() {
        passesGradient = true;
        return this;
    }

    /** The result takes the place of an input that nothing else needs, in both passes. */
    public Operation inPlace() {
        inPlace = true;
        return this;
    }

    public Tensor giving(double elements, double width) {
        return giving(Tensor.perSample(elements, width));
    }

    public Tensor giving(Tensor like) {
        return giving(like, Part.ACTIVATIONS);
    }

    public Tensor giving(Tensor like, Part part) {
        boolean differentiable = false;
        for (Tensor input : inputs) {
            differentiable |= input.needsGradient();
        }
        Tensor given = like.as(part, differentiable);
        result = given;
        if (savesResult) {
            saved.add(given);
        }
        return given;
    }

    boolean hasGradient() {
        return result != null && result.needsGradient();
    }
}
