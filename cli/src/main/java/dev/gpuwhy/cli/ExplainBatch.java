package dev.gpuwhy.cli;

import dev.gpuwhy.internal.explain.Explainer;
import dev.gpuwhy.internal.facts.Observations;
import dev.gpuwhy.internal.language.Language;
import dev.gpuwhy.internal.os.Folders;
import dev.gpuwhy.internal.read.JobMerger;
import dev.gpuwhy.internal.read.UnreadableLogException;
import dev.gpuwhy.internal.render.ReportWriter;
import dev.gpuwhy.internal.render.SafeText;
import dev.gpuwhy.internal.report.Report;
import dev.gpuwhy.internal.report.Summary;
import dev.gpuwhy.internal.snapshot.Snapshot;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Explains a list of inputs, going on past those that cannot be read, and works out the exit status. */
final class ExplainBatch {
    private final Language language;
    private final Host host;
    private final List<Input> inputs;
    private final ReportWriter writer;
    private final boolean debug;
    private final Explainer explainer;
    private final @Nullable Snapshot snapshot;
    private final Summary summary = new Summary();
    private final Progress progress;
    private int filesRead;
    private int status = ExitStatus.NOTHING_FAILED;

    ExplainBatch(
            Host host,
            Explainer explainer,
            @Nullable Snapshot snapshot,
            List<Input> inputs,
            ReportWriter writer,
            boolean debug) {
        language = host.language();
        this.host = host;
        this.explainer = explainer;
        this.snapshot = snapshot;
        this.inputs = inputs;
        this.writer = writer;
        this.debug = debug;
        progress = new Progress(host, inputs.size());
    }

    /** @param folderReports whether the logs of a folder are written one by one, besides being summarised */
    int explainEach(boolean folderReports) {
        new InputScanner(explainer, host.processors(), this::unreadable)
                .scan(
                        inputs,
                        (input, observations) -> explainer.explain(input.name(), observations, snapshot),
                        (input, report) -> {
                            filesRead++;
                            summary.add(report);
                            take(report, folderReports || !input.fromFolder());
                            progress.advance();
                        });
        return finish(filesRead > 0 && inputs.stream().anyMatch(Input::fromFolder));
    }

    int explainAsOneJob(String name) {
        JobMerger job = new JobMerger();
        new InputScanner(explainer, host.processors(), this::unreadable)
                .<Observations>scan(inputs, (_, observations) -> observations, (input, observations) -> {
                    filesRead++;
                    job.add(input.name(), observations);
                    progress.advance();
                });
        summary.skipped().forEach(job::skip);
        if (filesRead > 0) {
            take(explainer.explain(name, job.result(), snapshot), true);
        }
        return finish(false);
    }

    private void take(Report report, boolean write) {
        status = Math.max(status, report.failed() ? ExitStatus.FAILURE_FOUND : ExitStatus.NOTHING_FAILED);
        if (write) {
            progress.clear();
            writer.write(report);
        }
    }

    private void unreadable(Input input, IOException problem) {
        progress.advance();
        if (!(problem instanceof UnreadableLogException)) {
            complain(language.say("cannot read {0}: {1}", input.name(), Folders.reason(problem)));
        } else if (input.fromFolder()) {
            summary.skip(input.name());
        } else {
            complain(input.name() + " " + problem.getMessage());
        }
        if (debug && problem instanceof InputScanner.InternalFailure) {
            problem.printStackTrace(host.err());
        }
    }

    private int finish(boolean summarise) {
        progress.clear();
        if (filesRead == 0 && status != ExitStatus.BAD_INPUT) {
            complain(language.say("found no log: every file in the folder is empty or not text"));
        }
        writer.finish(summarise ? Optional.of(summary) : Optional.empty());
        if (host.out().checkError()) {
            complain(language.say("could not write all of the output"));
        }
        return status;
    }

    private void complain(String problem) {
        progress.clear();
        host.err().println(SafeText.of("gpuwhy: " + problem));
        host.err().flush();
        status = ExitStatus.BAD_INPUT;
    }
}
