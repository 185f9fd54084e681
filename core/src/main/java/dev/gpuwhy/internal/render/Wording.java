package dev.gpuwhy.internal.render;

import dev.gpuwhy.internal.facts.FactKey;
import dev.gpuwhy.internal.facts.Facts;
import dev.gpuwhy.internal.facts.Origin;
import dev.gpuwhy.internal.facts.Version;
import dev.gpuwhy.internal.report.Job;
import dev.gpuwhy.internal.report.Quote;
import dev.gpuwhy.internal.report.Report.RunOutcome;
import dev.gpuwhy.internal.report.Setting;
import dev.gpuwhy.internal.report.Summary;
import dev.gpuwhy.internal.snapshot.Gpu;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The phrases that the text and Markdown formats share. */
final class Wording {
    private static final Map<String, String> SYSTEMS = Map.of("linux", "Linux", "windows", "Windows", "macos", "macOS");

    private Wording() {}

    static List<String> facts(Setting setting) {
        Facts facts = setting.known();
        List<String> parts = new ArrayList<>();
        card(facts).ifPresent(parts::add);
        if (!setting.frameworkLabel().isEmpty()) {
            parts.add(setting.frameworkLabel() + (setting.releaseInferred() ? " (inferred)" : ""));
        }
        facts.value(FactKey.CUDA).ifPresent(version -> parts.add("CUDA " + version));
        facts.value(FactKey.CUDNN).ifPresent(version -> parts.add("cuDNN " + version));
        facts.value(FactKey.DRIVER).ifPresent(version -> parts.add("driver " + version));
        facts.value(FactKey.PYTHON).ifPresent(version -> parts.add("Python " + version));
        facts.value(FactKey.OS).ifPresent(os -> parts.add(SYSTEMS.getOrDefault(os, os)));
        facts.value(FactKey.CONTAINER).ifPresent(parts::add);
        return parts;
    }

    private static Optional<String> card(Facts facts) {
        List<String> parts = new ArrayList<>();
        Optional<String> name = facts.value(FactKey.GPU);
        facts.value(FactKey.CAPABILITY)
                .map(capability ->
                        name.map(gpu -> gpu + " (" + capability + ")").orElse("compute capability " + capability))
                .or(() -> name)
                .ifPresent(parts::add);
        facts.value(FactKey.TOTAL)
                .map(total -> facts.value(FactKey.FREE_AT_START)
                        .map(free -> free + " of " + total + " free at start")
                        .orElse(parts.isEmpty() ? "GPU with " + total : total.toString()))
                .ifPresent(parts::add);
        return parts.isEmpty() ? Optional.empty() : Optional.of(String.join(", ", parts));
    }

    static String place(Origin origin) {
        if (origin.isProbe()) {
            return String.valueOf(origin.file());
        }
        return (origin.file() == null ? "" : origin.file() + ":") + origin.line();
    }

    static String note(Quote quote) {
        String times = quote.count() > 1 ? quote.count() + " times" : "";
        return quote.note().isEmpty() || times.isEmpty() ? quote.note() + times : quote.note() + ", " + times;
    }

    /** The part of the line that fits, from a little before what matters. */
    static String excerpt(Quote quote, int width) {
        String text = quote.text();
        if (text.length() <= width) {
            return text;
        }
        int start = quote.focus() < width * 2 / 3 ? 0 : Math.min(quote.focus() - width / 4, text.length() - width + 3);
        String rest = start == 0 ? text : "..." + text.substring(start);
        return rest.length() <= width ? rest : rest.substring(0, width - 3) + "...";
    }

    static Optional<String> job(Job job) {
        if (job.rank() == null && job.host() == null) {
            return Optional.empty();
        }
        String who = job.rank() == null
                ? "Host " + job.host()
                : "Rank " + job.rank() + (job.host() == null ? "" : " on " + job.host());
        return Optional.of(who + " failed first."
                + (job.sameFailure().isEmpty() ? "" : " The same happened on " + ranks(job.sameFailure()) + ".")
                + (job.echoes().isEmpty() ? "" : " The errors of " + ranks(job.echoes()) + " only follow from it."));
    }

    private static String ranks(List<Integer> ranks) {
        List<String> spans = new ArrayList<>();
        for (int start = 0, end; start < ranks.size(); start = end + 1) {
            end = start;
            while (end + 1 < ranks.size() && ranks.get(end + 1) == ranks.get(end) + 1) {
                end++;
            }
            spans.add(ranks.get(start) + (end == start ? "" : "-" + ranks.get(end)));
        }
        return (ranks.size() == 1 ? "rank " : "ranks ") + String.join(", ", spans);
    }

    static String run(RunOutcome run) {
        return "from line " + run.firstLine() + ": " + run.cause()
                + (run.reported() ? " (explained here)" : ", " + run.headline());
    }

    /** A bare major is only the number in the file's name, which is shown already. */
    static String version(Optional<Version> version) {
        return version.filter(Version::hasMinor)
                .map(known -> " (" + known + ")")
                .orElse("");
    }

    static String host(String host) {
        return host.equals(Summary.NO_HOST) ? "(no host named)" : host;
    }

    static String card(String name, Version capability) {
        return name.equals(Gpu.UNNAMED) ? "compute capability " + capability : name + " (" + capability + ")";
    }

    static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    /** The first few, and how many more there are. */
    static String some(List<String> names, int most) {
        String shown = String.join(", ", names.subList(0, Math.min(most, names.size())));
        return names.size() <= most ? shown : shown + " and " + (names.size() - most) + " more";
    }
}
