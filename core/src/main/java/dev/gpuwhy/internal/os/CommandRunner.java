package dev.gpuwhy.internal.os;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/** Runs a short command that may hang or crash. */
public interface CommandRunner {
    /** How a command ended. {@code status} is empty where it was cut off or could not be started. */
    record Outcome(OptionalInt status, String out, String err, boolean timedOut) {
        public boolean succeeded() {
            return status.orElse(1) == 0;
        }

        /** Completes a sentence that starts with the command's name. */
        public String failure(Duration deadline) {
            if (timedOut) {
                return "did not answer within " + deadline.toSeconds() + " s and was stopped";
            }
            return status.isEmpty() ? "could not be started" : "ended with status " + status.getAsInt();
        }
    }

    Outcome run(List<String> command, Map<String, String> environment, Duration deadline);
}
