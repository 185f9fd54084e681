package dev.gpuwhy.cli;

import dev.gpuwhy.internal.check.Checker;
import dev.gpuwhy.internal.check.Comparison;
import dev.gpuwhy.internal.knowledge.Knowledge;
import dev.gpuwhy.internal.os.Folders;
import dev.gpuwhy.internal.render.ReportWriter;
import dev.gpuwhy.internal.report.Report;
import dev.gpuwhy.internal.snapshot.Snapshot;
import dev.gpuwhy.internal.snapshot.SnapshotFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.ParseException;

/** {@code gpuwhy check}. */
final class CheckCommand implements Command {
    static final List<String> FRAMEWORKS =
            List.of("pytorch", "tensorflow", "jax", "onnxruntime", "cupy", "djl", "dl4j");
    private static final Option FRAMEWORK =
            Help.option("framework", "NAME", "Judge only this one of the installed frameworks.");
    private static final Option SAVE =
            Help.option("save", "FILE", "Also write a snapshot, without user names, host names or secrets.");
    private static final Option ALL =
            new Option(null, "all", false, "Also show which file is loaded for each library, and every remedy.");

    @Override
    public String name() {
        return "check";
    }

    @Override
    public String summary() {
        return "Say whether an environment will work on this GPU.";
    }

    @Override
    public String operands() {
        return "";
    }

    @Override
    public List<Option> options() {
        return Stream.of(
                        EnvironmentOptions.OPTIONS,
                        LiveOptions.OPTIONS,
                        List.of(FRAMEWORK, SAVE),
                        MachineOptions.OPTIONS,
                        List.of(Format.OPTION, ALL))
                .flatMap(List::stream)
                .toList();
    }

    @Override
    public String notes() {
        return """
                Examines the active Python environment by default, and imports nothing from it.
                With --live it also runs on each card; --timeout is then the deadline of each step.
                Give --from several times to see how the snapshots differ.
                Exit status: 0 if it will work, 1 if not or if that is unknown, 2 for bad usage or input.

                Examples:
                  gpuwhy check
                  gpuwhy check --env .venv --gpu "RTX 5090" --driver 570.86
                  gpuwhy check --live --device 1
                  gpuwhy check --save node1.json
                  gpuwhy check --from node1.json --from node2.json
                """;
    }

    @Override
    public int run(CommandLine line, Host host) throws ParseException {
        Format format = Format.of(line);
        List<String> stored = new ArrayList<>(
                line.hasOption(EnvironmentOptions.FROM)
                        ? List.of(line.getOptionValues(EnvironmentOptions.FROM))
                        : List.of());
        // A shell expands `--from nodes/*.json` to one option and further operands.
        if (stored.isEmpty() && !line.getArgList().isEmpty()) {
            throw new ParseException("check takes no operand; did you mean --env "
                    + line.getArgList().getFirst() + "?");
        }
        stored.addAll(line.getArgList());
        if (!stored.isEmpty() && line.hasOption(SAVE)) {
            throw new ParseException("--save stores this machine, so it does not go with --from");
        }
        Optional<String> framework = framework(line);
        LiveOptions live = new LiveOptions(line, host);
        Knowledge knowledge = host.knowledge();
        EnvironmentOptions options = new EnvironmentOptions(line, host, knowledge);
        Map<String, Snapshot> snapshots = new LinkedHashMap<>();
        List<String> problems = new ArrayList<>();
        if (stored.isEmpty()) {
            Snapshot files = options.snapshot();
            Snapshot snapshot = files.with(live.run(framework.map(files::only).orElse(files), knowledge));
            snapshots.put(source(snapshot), snapshot);
            MachineOptions.last(line, SAVE)
                    .flatMap(file -> save(snapshot, file, host))
                    .ifPresent(problems::add);
        }
        for (String file : stored) {
            try {
                snapshots.put(file, options.load(file));
            } catch (ParseException e) {
                problems.add(String.valueOf(e.getMessage()));
            }
        }
        List<Report> reports = new ArrayList<>();
        snapshots.forEach((source, snapshot) -> reports.add(
                Checker.report(knowledge, source, framework.map(snapshot::only).orElse(snapshot))));
        ReportWriter writer = format.writer(host, line.hasOption(ALL));
        reports.forEach(writer::write);
        if (reports.size() > 1) {
            writer.compare(List.copyOf(snapshots.keySet()), Comparison.of(reports));
        } else {
            writer.finish(Optional.empty());
        }
        return ExitStatus.of(
                host,
                reports.stream().anyMatch(Report::failed),
                problems.stream().distinct().toList());
    }

    static String source(Snapshot snapshot) {
        String location = snapshot.environment().location();
        return location.isEmpty() ? "this machine" : location;
    }

    private static Optional<String> framework(CommandLine line) throws ParseException {
        Optional<String> name = MachineOptions.last(line, FRAMEWORK)
                .map(typed -> typed.toLowerCase(Locale.ROOT).replaceFirst("^torch$", "pytorch"));
        if (name.isPresent() && !FRAMEWORKS.contains(name.get())) {
            throw new ParseException(
                    "--framework takes one of " + String.join(", ", FRAMEWORKS) + "; `" + name.get() + "` is not one");
        }
        return name;
    }

    /** Returns what went wrong. The file is renamed into place, so that a full disk cannot cost an earlier snapshot. */
    private static Optional<String> save(Snapshot snapshot, String name, Host host) {

        String text = SnapshotFile.write(snapshot, host.redactor());
        try {
            Path file = Folders.real(host.files().getPath(name).toAbsolutePath());
            if (Files.exists(file) && !Files.isRegularFile(file)) {
                Files.writeString(file, text);
                return Optional.empty();
            }
            Path draft = file.resolveSibling(
                    "." + Folders.name(file) + "." + host.clock().millis());
            try {
                Files.writeString(draft, text);
                Files.move(draft, file, StandardCopyOption.REPLACE_EXISTING, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
            return Optional.empty();
        } catch (IOException e) {
            return Optional.of(
                    "cannot write " + name + ": " + Folders.reason(e).replace("no such file", "no such folder"));
        } catch (InvalidPathException e) {
            return Optional.of("cannot write " + name + ": it is not a valid file name");
        }
    }
}
