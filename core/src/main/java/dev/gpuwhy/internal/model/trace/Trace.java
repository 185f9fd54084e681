package dev.gpuwhy.internal.model.trace;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** The tensors and operations of one forward pass, in order. {@link Replay} works out what is alive when. */
public final class Trace {
    /** Far more than any real model has, and few enough for a small heap. */
    private static final int MOST_OPERATIONS = 100_000;

    /** Thrown for a description that asks for more work than a real model would. */
    public static final class TooLongException extends RuntimeException {}

    final List<Operation> operations = new ArrayList<>();
    final List<Tensor> residents = new ArrayList<>();
    final List<Tensor> keptForPass = new ArrayList<>();
    /** The first operation of each checkpointed run, by the index that follows its last. */
    final Map<Integer, Integer> checkpoints = new HashMap<>();

    private final boolean training;
    private long parameters;
    private long trainable;

    public Trace(boolean training) {
        this.training = training;
    }

    public boolean isTraining() {
        return training;
    }

    public Tensor weight(long elements, double width, boolean learns) {
        parameters = Math.addExact(parameters, elements);
        trainable += learns ? elements : 0;
        return resident(new Tensor((double) elements, width, false, Part.WEIGHTS, learns && training));
    }

    /** A tensor that is there for the whole step, such as the batch. */
    public Tensor resident(Tensor tensor) {
        residents.add(tensor);
        return tensor;
    }

    public Operation operation(Tensor... inputs) {
        return operation(List.of(inputs));
    }

    public Operation operation(List<Tensor> inputs) {
        if (operations.size() == MOST_OPERATIONS) {
            throw new TooLongException();
        }
        operations.add(new Operation(inputs));
        return operations.getLast();
    }

    /** A copy in another type, unless the tensor has that type already. */
    public Tensor cast(Tensor tensor, double width) {
        return tensor.width() == width ? tensor : operation(tensor).giving(tensor.inWidth(width));
    }

    /** Says that variables still refer to the tensors here, after their last use. */
    public void hold(Tensor... tensors) {
        operation(tensors);
    }

    /** Says that the tensor lives until the forward pass returns. */
    public Tensor keepForPass(Tensor tensor) {
        keptForPass.add(tensor);
        return tensor;
    }

    /** The operations keep only their inputs, and run again in the backward pass. */
    public Tensor checkpointed(Supplier<Tensor> run) {
        int first = operations.size();
        Tensor result = run.get();
        checkpoints.put(operations.size(), first);
        return result;
    }

    public long parameters() {
        return parameters;
    }

    public long trainableParameters() {
        return trainable;
    }

    public double learningBytes() {
        return learningWeights().stream().mapToDouble(Tensor::bytes).sum();
    }

    public List<Tensor> learningWeights() {
        return residents.stream().filter(Tensor::needsGradient).toList();
    }
}
