package dev.gpuwhy.cli;

import dev.gpuwhy.internal.facts.Target;
import dev.gpuwhy.internal.facts.Version;
import dev.gpuwhy.internal.knowledge.GpuTable;
import dev.gpuwhy.internal.knowledge.Knowledge;
import dev.gpuwhy.internal.machine.MachineProbe;
import dev.gpuwhy.internal.snapshot.Gpu;
import dev.gpuwhy.internal.snapshot.Machine;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.ParseException;

/** The options that describe a machine in place of this one. */
final class MachineOptions {
    static final Option GPU =
            Help.option("gpu", "NAME", "Assume this card, by name or compute capability: \"GTX 1650\", 7.5.");
    static final Option DRIVER = Help.option("driver", "VERSION", "Assume this driver, such as 535.104.");
    static final Option OS = Help.option("os", "SYSTEM", "Assume linux or windows.");
    static final Option PYTHON = Help.option("python-version", "X.Y", "Assume this Python, such as 3.11.");
    static final Option TIMEOUT =
            Help.option("timeout", "SECONDS", "Give up on a probe of the driver after this long (default 20).");
    static final List<Option> OPTIONS = List.of(GPU, DRIVER, OS, PYTHON, TIMEOUT);

    private MachineOptions() {}

    /** With {@code --gpu}, nothing of this machine's cards or driver is read. The other options replace one fact each. */
    static Machine machine(CommandLine line, Host host, Knowledge knowledge) throws ParseException {
        return start(line, host, knowledge).join();
    }

    /** Checks the options now, and lets the probe, which takes time, run beside the caller. */
    static CompletableFuture<Machine> start(CommandLine line, Host host, Knowledge knowledge) throws ParseException {
        Duration deadline = deadline(line);
        return CompletableFuture.supplyAsync(
                describe(
                        line,
                        host.computer().os(),
                        () -> MachineProbe.probe(host.computer(), knowledge, deadline),
                        knowledge),
                task -> Thread.ofPlatform().start(task));
    }

    /** Lays the options over a machine, which is asked for only if they leave something of it. */
    static Supplier<Machine> describe(CommandLine line, String ownOs, Supplier<Machine> base, Knowledge knowledge)
            throws ParseException {
        Optional<Version> driver = matching(
                        line, DRIVER, "\\d{3,4}(\\.\\d{1,4}){0,2}", "the driver's version, such as 535.104")
                .map(Version::of);
        Optional<Version> python = matching(line, PYTHON, "[23]\\.\\d{1,2}(\\.\\d{1,3})?", "a version such as 3.11")
                .map(Version::of);
        String os = os(line).orElse(ownOs);
        Optional<String> name = last(line, GPU);
        if (name.isPresent()) {
            Gpu gpu = gpu(name.get().strip(), knowledge.gpus());
            return () -> Machine.described(os, List.of(gpu), driver, python);
        }
        return () -> {
            Machine own = base.get();
            return driver.isEmpty() && own.os().equals(os)
                    ? own.withPython(python.or(own::python))
                    : Machine.described(os, own.gpus(), driver.or(own.driver()::version), python);
        };
    }

    static Optional<String> os(CommandLine line) throws ParseException {
        return matching(line, OS, "(?i)linux|windows", "linux or windows").map(name -> name.toLowerCase(Locale.ROOT));
    }

    static Duration deadline(CommandLine line) throws ParseException {
        return matching(line, TIMEOUT, "[1-9]\\d{0,3}", "a whole number of seconds")
                .map(seconds -> Duration.ofSeconds(Long.parseLong(seconds)))
                .orElse(MachineProbe.DEFAULT_DEADLINE);
    }

    private static Gpu gpu(String typed, GpuTable table) throws ParseException {
        if (typed.matches("[1-9]\\d?\\.\\d|(?:sm_?|compute_)[1-9]\\d{1,2}")) {
            Version capability = Target.capability(typed.replaceFirst("^\\D+", ""));
            return Gpu.described(Gpu.UNNAMED, capability);
        }
        String spaced = typed.replaceAll("(?i)\\b(RTX|GTX|GT)(?=\\d)|(?<=\\d{3}0)(?=ti\\b|super\\b)", "$1 ")
                .replaceAll("\\s+", " ");
        List<String> byNumber = table.models().stream()
                .filter(model -> model.endsWith("TX " + spaced.split(" ", 2)[0]))
                .toList();
        String name = table.capabilityOf(spaced).isEmpty() && byNumber.size() == 1 && !spaced.isEmpty()
                ? byNumber.getFirst().split(" ", 2)[0] + " " + spaced
                : spaced;
        Optional<Version> capability = table.capabilityOf(name);
        if (capability.isEmpty()) {
            List<String> near = Suggestions.nearest(spaced, table.models());
            throw new ParseException("gpuwhy does not know a card called `" + typed + "`"
                    + (near.isEmpty() ? "" : " (nearest: " + String.join(", ", near) + ")")
                    + "; you can give its compute capability instead, as in --gpu 8.6");
        }
        return Gpu.described(name, capability.get());
    }

    private static Optional<String> matching(CommandLine line, Option option, String form, String wanted)
            throws ParseException {
        Optional<String> value = last(line, option);
        if (value.isPresent() && !value.get().matches(form)) {
            throw new ParseException(
                    "--" + option.getLongOpt() + " takes " + wanted + "; `" + value.get() + "` is not one");
        }
        return value;
    }

    /** The last one given wins, so that it can override an alias. */
    static Optional<String> last(CommandLine line, Option option) {
        String[] given = line.getOptionValues(option);
        return given == null ? Optional.empty() : Optional.of(given[given.length - 1]);
    }
}
