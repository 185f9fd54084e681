package dev.gpuwhy.internal.os;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Runs a command that may take long, and shows all that it prints as it comes. */
public interface LiveCommand {
    /** Returns the exit status. */
    int run(List<String> command, Map<String, String> environment) throws IOException;

    /** The output goes straight to a POSIX terminal where there is one, and otherwise to {@code lines}. */
    static LiveCommand showing(boolean onTerminal, Consumer<String> lines) {
        return (command, environment) -> {
            ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
            builder.environment().clear();
            builder.environment().putAll(environment);
            // Installers draw their progress bars only on a terminal.
            if (onTerminal) {
                builder.redirectOutput(ProcessBuilder.Redirect.appendTo(new File("/dev/tty")));
            }
            return follow(builder.start(), lines);
        };
    }

    private static int follow(Process process, Consumer<String> lines) throws IOException {
        Thread stop = new Thread(process::destroy);
        Runtime.getRuntime().addShutdownHook(stop);
        process.getOutputStream().close();
        try (BufferedReader output = process.inputReader()) {
            for (String line; (line = output.readLine()) != null; ) {
                lines.accept(line);
            }
            int status = process.waitFor();
            Runtime.getRuntime().removeShutdownHook(stop);
            return status;
        } catch (InterruptedException | IllegalStateException stopping) {
            process.destroy();
            throw new InterruptedIOException("it was stopped");
        }
    }
}
