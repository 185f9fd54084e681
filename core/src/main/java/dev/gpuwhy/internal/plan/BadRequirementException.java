package dev.gpuwhy.internal.plan;

/** Text that pip would not take as a requirement either. The message is for the user. */
public final class BadRequirementException extends RuntimeException {
    private static final long serialVersionUID = 1;

    BadRequirementException(String problem) {
        super(problem);
    }
}
