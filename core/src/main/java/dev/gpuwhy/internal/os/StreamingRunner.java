package dev.gpuwhy.internal.os;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Runs a command that works in steps, any of which may hang or crash. */
public interface StreamingRunner {
    /**
     * What to start.
     *
     * @param input all of its standard input
     */
    record Command(List<String> words, Map<String, String> environment, String input) {}

    /**
     * The listener gets each line of both outputs as it comes, and may answer with a new deadline, counted from then. The
     * outcome holds no output.
     */
    CommandRunner.Outcome run(Command command, Duration deadline, Function<String, Optional<Duration>> listener);
}
