package dev.gpuwhy.cli;

import dev.gpuwhy.cli.serve.Browser;
import dev.gpuwhy.cli.serve.PageServer;
import dev.gpuwhy.internal.language.Language;
import java.io.IOException;
import java.net.BindException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.ParseException;

/** {@code gpuwhy serve}. */
final class ServeCommand implements Command {
    private static final int USUAL_PORT = 8470;
    private static final int PORTS_TRIED = 20;
    private static final int HIGHEST_PORT = 65_535;
    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private static final Option PORT =
            Help.option("port", "N", "Listen on this port; 0 is any. By default 8470, or the next that is free.");
    private static final Option NO_OPEN = new Option(null, "no-open", false, "Do not open the browser.");

    @Override
    public String name() {
        return "serve";
    }

    @Override
    public String summary() {
        return "Give the same answers in a browser, from this computer.";
    }

    @Override
    public String operands() {
        return "";
    }

    @Override
    public List<Option> options() {
        return List.of(
                PORT,
                NO_OPEN,
                EnvironmentOptions.ENV,
                EnvironmentOptions.PYTHON,
                EnvironmentOptions.CLASSPATH,
                CatalogOption.OPTION);
    }

    @Override
    public String notes() {
        return """
                It listens on 127.0.0.1 only, and prints an address that holds a secret. Ctrl+C stops it.
                --env and the like choose the environment that the page checks.

                Examples:
                  gpuwhy serve
                  gpuwhy serve --env .venv --port 9000 --no-open
                """;
    }

    @Override
    public int run(CommandLine line, Host host) throws ParseException {
        Language language = host.language();
        if (!line.getArgList().isEmpty()) {
            throw new ParseException(language.say("serve takes no operand; paste or drop the log on its page"));
        }
        Optional<Integer> port = port(line, language);
        EnvironmentOptions environment = new EnvironmentOptions(line, host, host.knowledge());
        if (EnvironmentOptions.areGiven(line)) {
            // A mistyped folder is reported now, where it was typed.
            environment.snapshot();
        }
        PageServer.Setup setup = new PageServer.Setup(
                host.computer(), language, host.redactor(), new PageAnswers(host, environment), PATIENCE);
        try (PageServer server = port.isPresent() ? new PageServer(setup, port.get()) : onFreePort(setup)) {
            announce(server, host);
            if (!line.hasOption(NO_OPEN)) {
                Browser.open(server.addressForOneVisit(), host.computer());
            }
            new CountDownLatch(1).await();
        } catch (IOException e) {
            throw new ParseException(language.say(
                    "cannot listen on port {0}: {1}; choose another with --port",
                    port.orElse(0), String.valueOf(e.getMessage())));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return ExitStatus.NOTHING_FAILED;
    }

    private static Optional<Integer> port(CommandLine line, Language language) throws ParseException {
        Optional<String> typed = MachineOptions.last(line, PORT);
        if (typed.isPresent() && !(typed.get().matches("\\d{1,5}") && Integer.parseInt(typed.get()) <= HIGHEST_PORT)) {
            throw new ParseException(
                    language.say("--port takes a number from 0 to 65535; `{0}` is not one", typed.get()));
        }
        return typed.map(Integer::valueOf);
    }

    private static PageServer onFreePort(PageServer.Setup setup) throws IOException {
        for (int port = USUAL_PORT; port < USUAL_PORT + PORTS_TRIED; port++) {
            try {
                return new PageServer(setup, port);
            } catch (BindException e) {
                // Another user of this machine may be serving too.
            }
        }
        return new PageServer(setup, 0);
    }

    /** The address is alone on standard output, for a script to read. */
    private static void announce(PageServer server, Host host) {
        Language language = host.language();
        host.out().println(server.address());
        host.out().flush();
        host.err().println(language.say("gpuwhy: open this address in a browser. Ctrl+C stops the server."));
        if (host.computer().variable("SSH_CONNECTION").isPresent()) {
            String forward = "ssh -N -L " + server.port() + ":127.0.0.1:" + server.port() + " HOST";
            host.err().println(language.say("gpuwhy: first forward the port, on your own computer: {0}", forward));
        }
        host.err().flush();
    }
}
