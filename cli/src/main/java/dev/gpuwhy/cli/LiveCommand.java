package dev.gpuwhy.cli;

import dev.gpuwhy.internal.render.SafeText;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.List;
import java.util.Map;

/** Runs a command that may take long, and shows all that it prints on stderr as it comes. */
interface LiveCommand {
    /** Returns the exit status. */
    int run(List<String> command, Map<String, String> environment) throws IOException;

    static LiveCommand on(Host host) {
        return (command, environment) -> {
            ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
            builder.environment().clear();
            builder.environment().putAll(environment);
            // Installers draw their progress bars only on a terminal.
            if (host.isTerminal(Host.Stream.ERR) && !host.computer().isWindows()) {
                builder.redirectOutput(ProcessBuilder.Redirect.appendTo(new File("/dev/tty")));
            }
            return follow(builder.start(), host);
        };
    }

    private static int follow(Process process, Host host) throws IOException {
        Thread stop = new Thread(process::destroy);
        Runtime.getRuntime().addShutdownHook(stop);
        process.getOutputStream().close();
        try (BufferedReader output = process.inputReader()) {
            for (String line; (line = output.readLine()) != null; host.err().flush()) {
                host.err().println(SafeText.of(line));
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
