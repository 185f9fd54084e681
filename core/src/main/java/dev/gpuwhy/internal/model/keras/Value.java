package dev.gpuwhy.internal.model.keras;

import dev.gpuwhy.internal.model.ModelException;
import dev.gpuwhy.internal.model.trace.Tensor;
import java.util.ArrayList;
import java.util.List;

/** A tensor between layers, with its shape for one sample. */
record Value(List<Long> shape, Tensor tensor) {
    Value {
        for (long size : shape) {
            if (size <= 0) {
                throw new ModelException("its input is too small, so its output would have the shape " + shape);
            }
        }
    }

    static long product(List<Long> sizes) {
        long product = 1;
        for (long size : sizes) {
            product = Math.multiplyExact(product, size);
        }
        return product;
    }

    static List<Long> replaced(List<Long> shape, int axis, long size) {
        List<Long> changed = new ArrayList<>(shape);
        changed.set(axis, size);
        return changed;
    }

    int rank() {
        return shape.size();
    }

    /** The position in the shape of an axis as Keras counts them: from the batch, or from the end. */
    int position(long axis) {
        long position = axis < 0 ? rank() + axis : axis - 1;
        if (position < 0 || position >= rank()) {
            throw new ModelException("its input of shape " + shape + " has no axis " + axis);
        }
        return (int) position;
    }

    long size(long axis) {
        return shape.get(position(axis));
    }

    List<Long> withLast(long size) {
        return replaced(shape, position(-1), size);
    }

    Value requireRank(int rank) {
        if (rank() != rank) {
            throw new ModelException("it needs an input of " + rank + " dimensions, not " + shape);
        }
        return this;
    }

    /** How many elements a result of that shape has. Under TimeDistributed, a sample holds the shape many times. */
    double elementsFor(List<Long> other) {
        return tensor.elements() / (double) product(shape) * (double) product(other);
    }

    Value with(Tensor other) {
        return new Value(shape, other);
    }
}
