package dev.gpuwhy.cli;

import dev.gpuwhy.internal.knowledge.Knowledge;
import dev.gpuwhy.internal.live.LiveProbe;
import dev.gpuwhy.internal.os.StreamingProcesses;
import dev.gpuwhy.internal.snapshot.Live;
import dev.gpuwhy.internal.snapshot.Snapshot;
import dev.gpuwhy.internal.snapshot.Step;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.ParseException;

/** The options of {@code check --live}. */
final class LiveOptions {
    private static final Option LIVE =
            new Option(null, "live", false, "Also run on the GPU, step by step, and show what each step costs.");
    private static final Option DEVICE =
            Help.option("device", "N", "With --live, use only this card, as nvidia-smi counts.");
    static final List<Option> OPTIONS = List.of(LIVE, DEVICE);

    private static final List<Option> OF_ANOTHER_MACHINE = List.of(
            EnvironmentOptions.FROM,
            MachineOptions.GPU,
            MachineOptions.DRIVER,
            MachineOptions.OS,
            MachineOptions.PYTHON);

    private final Host host;
    private final boolean wanted;
    private final Optional<Integer> device;
    private final Function<Step.Name, Duration> deadlines;
    private int shownLength;

    LiveOptions(CommandLine line, Host host) throws ParseException {
        this.host = host;
        wanted = line.hasOption(LIVE);
        Optional<String> typed = MachineOptions.last(line, DEVICE);
        if (typed.isPresent() && !wanted) {
            throw new ParseException("--device chooses the card for --live, so it needs --live");
        }
        if (typed.isPresent() && !typed.get().matches("\\d{1,4}")) {
            throw new ParseException("--device takes a card's number, from 0; `" + typed.get() + "` is not one");
        }
        for (Option other : OF_ANOTHER_MACHINE) {
            if (wanted && line.hasOption(other)) {
                throw new ParseException(
                        "--live runs on this machine as it is, so it does not go with --" + other.getLongOpt());
            }
        }
        device = typed.map(Integer::valueOf);
        Duration timeout = MachineOptions.deadline(line);
        deadlines = line.hasOption(MachineOptions.TIMEOUT) ? _ -> timeout : LiveProbe::defaultDeadline;
    }

    /** Empty without --live. */
    Optional<Live> run(Snapshot snapshot, Knowledge knowledge) throws ParseException {
        if (!wanted) {
            return Optional.empty();
        }
        try {
            return Optional.of(
                    new LiveProbe(host.computer(), knowledge, new StreamingProcesses(), deadlines, this::show)
                            .run(snapshot, device));
        } catch (LiveProbe.NoSuchDeviceException e) {
            throw new ParseException("cannot use --device " + device.orElseThrow() + ": " + e.getMessage());
        } finally {
            show("");
        }
    }

    /** The step that is running, on one line of a terminal. */
    private void show(String step) {
        if (host.isTerminal(Host.Stream.ERR)) {
            host.err().print("\r" + " ".repeat(shownLength) + "\r" + step);
            host.err().flush();
            shownLength = step.length();
        }
    }
}
