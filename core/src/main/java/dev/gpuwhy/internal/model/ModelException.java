package dev.gpuwhy.internal.model;

/** A model that cannot be read, or a workload that it cannot have. The message is for the user. */
public final class ModelException extends RuntimeException {
    public ModelException(String message) {
        super(message);
    }

    public ModelException(String message, Throwable cause) {
        super(message, cause);
    }
}
