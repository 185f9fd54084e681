package dev.gpuwhy.cli;

import dev.gpuwhy.internal.render.SafeText;
import java.util.ArrayList;
import java.util.List;

/** The exit statuses of the contract. */
final class ExitStatus {
    static final int NOTHING_FAILED = 0;
    static final int FAILURE_FOUND = 1;
    static final int BAD_INPUT = 2;

    private ExitStatus() {}

    /** Ends a command whose results are written: tells of the inputs that could not be read, and of lost output. */
    static int of(Host host, boolean failed, List<String> problems) {
        List<String> all = new ArrayList<>(problems);
        if (host.out().checkError()) {
            all.add("could not write all of the output");
        }
        all.forEach(problem -> host.err().println(SafeText.of("gpuwhy: " + problem)));
        return !all.isEmpty() ? BAD_INPUT : failed ? FAILURE_FOUND : NOTHING_FAILED;
    }
}
