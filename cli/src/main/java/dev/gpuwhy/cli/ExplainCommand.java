package dev.gpuwhy.cli;

import dev.gpuwhy.internal.explain.Explainer;
import dev.gpuwhy.internal.knowledge.Knowledge;
import dev.gpuwhy.internal.snapshot.Snapshot;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.ParseException;

/** {@code gpuwhy explain}. */
final class ExplainCommand implements Command {
    private static final Option ALL =
            new Option(null, "all", false, "Also show harmless lines, every remedy, and each report of a folder.");
    private static final Option ONE_JOB =
            new Option(null, "one-job", false, "Treat the files as the ranks of one job, and give one report.");

    @Override
    public String name() {
        return "explain";
    }

    @Override
    public String summary() {
        return "Say why a run failed, from its log, and what to do.";
    }

    @Override
    public String operands() {
        return "[FILE|DIR|-]...";
    }

    @Override
    public List<Option> options() {
        return Stream.of(
                        List.of(Format.OPTION, ALL, ONE_JOB, CatalogOption.OPTION),
                        EnvironmentOptions.OPTIONS,
                        List.of(MachineOptions.GPU, MachineOptions.DRIVER, MachineOptions.OS, MachineOptions.TIMEOUT))
                .flatMap(List::stream)
                .toList();
    }

    @Override
    public String notes() {
        return """
                Takes logs, notebooks or folders of them; without any, standard input.
                With the job's environment (--env and the like), it settles what the log leaves open.
                Exit status: 0 if nothing failed, 1 if something did, 2 for bad usage or input.

                Examples:
                  gpuwhy explain train.log
                  python train.py 2>&1 | gpuwhy explain
                  gpuwhy explain train.log --env .venv
                  gpuwhy explain --one-job logs/rank*.log
                """;
    }

    @Override
    public int run(CommandLine line, Host host) throws ParseException {
        Format format = Format.of(line);
        if (line.getArgList().isEmpty() && host.isTerminal(Host.Stream.IN)) {
            throw new ParseException("name a log file, pipe a log in, or give `-` to paste one");
        }
        List<String> names = line.getArgList().isEmpty() ? List.of("-") : line.getArgList();
        List<Input> inputs = names.stream()
                .distinct()
                .flatMap(name -> Input.of(name, host).stream())
                .toList();
        boolean all = line.hasOption(ALL);
        Knowledge knowledge = host.knowledge();
        boolean describesMachine = MachineOptions.OPTIONS.stream().anyMatch(line::hasOption);
        if (describesMachine && !EnvironmentOptions.areGiven(line)) {
            throw new ParseException(
                    "a machine is described for an environment, so add --env, --python, --classpath or --from");
        }
        Snapshot snapshot =
                EnvironmentOptions.areGiven(line) ? new EnvironmentOptions(line, host, knowledge).snapshot() : null;
        try (ShownLogs shown = new ShownLogs(host)) {
            boolean html = format == Format.HTML;
            ExplainBatch batch = new ExplainBatch(
                    host,
                    new Explainer(knowledge),
                    snapshot,
                    html ? inputs.stream().map(shown::remember).toList() : inputs,
                    html ? Format.html(host).withLogs(shown::of) : format.writer(host, all),
                    line.hasOption(Application.DEBUG));
            return line.hasOption(ONE_JOB)
                    ? batch.explainAsOneJob(
                            names.size() == 1 ? names.getFirst() : "one job of " + inputs.size() + " files")
                    : batch.explainEach(all || format == Format.JSON);
        }
    }
}
