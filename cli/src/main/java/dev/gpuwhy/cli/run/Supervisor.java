package dev.gpuwhy.cli.run;

import dev.gpuwhy.cli.run.fix.Change;
import dev.gpuwhy.cli.run.fix.RetryPolicy;
import dev.gpuwhy.cli.run.process.Exit;
import dev.gpuwhy.cli.run.process.Launcher;
import dev.gpuwhy.cli.run.process.StandardInput;
import dev.gpuwhy.cli.run.settings.Settings;
import dev.gpuwhy.cli.run.watch.Cards;
import dev.gpuwhy.cli.run.watch.GpuSampler;
import dev.gpuwhy.internal.knowledge.Knowledge;
import dev.gpuwhy.internal.os.Computer;
import dev.gpuwhy.internal.report.RunRecord.Outcome;
import dev.gpuwhy.internal.snapshot.Gpu;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.apache.commons.cli.ParseException;

/** Runs a command, and again with one remedy after another where the user allows that. */
public final class Supervisor {
    private final Stage stage;
    private final Request request;
    private final Narrator narrator;
    private final List<Trial> trials = new ArrayList<>();
    /** Known as soon as the job has ended, so that no later mistake of ours can change it. */
    private Optional<Exit> exit = Optional.empty();

    private Supervisor(Stage stage) {
        this.stage = stage;
        request = stage.request();
        narrator = stage.narrator();
    }

    /** Returns the exit status. The computer has the environment that the job is to inherit. */
    public static int run(Request request, Computer computer, Supplier<Knowledge> knowledge, Narrator narrator)
            throws ParseException {
        Launcher launcher = Launcher.forThisSystem(request.retries().allowRetries() || request.requiresGpu());
        try (GpuSampler sampler = new GpuSampler(computer)) {
            Stage stage = new Stage(request, computer, launcher, sampler, new Once<>(knowledge), narrator);
            return new Supervisor(stage).runSafely();
        }
    }

    private int runSafely() throws ParseException {
        try {
            String stopped = attempts(withDevice(request.settings()));
            new Conclusion(stage, trials, stopped).deliver();
        } catch (RuntimeException | VirtualMachineError bug) {
            if (exit.isEmpty()) {
                throw bug;
            }
            narrator.bug(bug);
        }
        return exit.orElseThrow().status();
    }

    private Settings withDevice(Settings settings) throws ParseException {
        if (settings.device().isEmpty() && !request.picksDevice()) {
            return settings;
        }
        List<Gpu> cards = stage.cards();
        if (request.picksDevice()) {
            Optional<Gpu> best =
                    Cards.emptiest(Cards.visible(cards, stage.computer().environment()));
            if (best.isEmpty()) {
                narrator.warn("--device auto found no card to choose, so the job runs as it is");
            }
            return best.map(card -> settings.onDevice(card.index())).orElse(settings);
        }
        int wanted = settings.device().get();
        if (!cards.isEmpty() && cards.stream().noneMatch(card -> card.index() == wanted)) {
            throw new ParseException("there is no GPU " + wanted + "; this machine has "
                    + cards.stream()
                            .map(card -> card.index() + " (" + card.name() + ")")
                            .collect(Collectors.joining(", ")));
        }
        return settings;
    }

    /** Returns why the retries ended without success, or nothing. */
    private String attempts(Settings first) {
        if (!request.retries().allowRetries()) {
            attempt(first, Optional.empty());
            return "";
        }
        StandardInput input = stage.launcher().watchInput();
        RetryPolicy policy = new RetryPolicy(request.retries(), stage.knobs(), stage.computer());
        Trial trial = attempt(first, Optional.empty());
        while (trial.record().outcome() == Outcome.FAILED) {
            if (!trial.survivors().isEmpty()) {
                return "process " + trial.survivors().getFirst().pid()
                        + " of the job cannot be ended, and may hold GPU memory";
            }
            RetryPolicy.Decision decision =
                    policy.decide(trials.stream().map(Trial::asFailure).toList(), input.rewind());
            if (stage.launcher().interruption().isPresent()) {
                return "gpuwhy was asked to stop";
            }
            switch (decision) {
                case RetryPolicy.Stop(String reason) -> {
                    return reason;
                }
                case RetryPolicy.Retry(Change change) -> trial = retry(change);
            }
        }
        return "";
    }

    private Trial retry(Change change) {
        narrator.say("attempt " + (trials.size() + 1) + " of at most "
                + request.retries().attempts() + ": trying again " + change.text());
        if (trials.size() == 1) {
            narrator.warn(
                    "A retry runs the command from its start, and so repeats its side effects, such as files written.");
        }
        if (!change.caution().isEmpty()) {
            narrator.warn(change.caution());
        }
        return attempt(change.settings(), Optional.of(change));
    }

    private Trial attempt(Settings settings, Optional<Change> change) {
        Trial trial = new Attempter(stage, settings, change, trials.size() + 1).run(ended -> exit = Optional.of(ended));
        exit = Optional.of(trial.exit());
        boolean isNews = trials.isEmpty()
                || !trials.getLast()
                        .record()
                        .report()
                        .headline()
                        .equals(trial.record().report().headline());
        trials.add(trial);
        announce(trial, isNews);
        return trial;
    }

    private void announce(Trial trial, boolean isNews) {
        Outcome outcome = trial.record().outcome();
        String subject = trials.size() > 1 ? "attempt " + trials.size() : "the job";
        if (outcome == Outcome.NOT_STARTED) {
            narrator.say(trial.announcement());
        } else if (outcome == Outcome.FAILED
                || (outcome == Outcome.INTERRUPTED && !trial.announcement().isEmpty())) {
            narrator.say(subject + " " + trial.announcement()
                    + (isNews || outcome != Outcome.FAILED ? "" : ", for the same reason"));
        } else if (!trial.announcement().isEmpty()) {
            narrator.warn(subject + " " + trial.announcement());
        }
        narrator.effects(trial.record().settings());
        if (outcome == Outcome.FELL_BACK || (outcome == Outcome.FAILED && isNews)) {
            narrator.explain(trial.record().report());
        }
    }
}
