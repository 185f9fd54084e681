package dev.gpuwhy.internal.render;

import dev.gpuwhy.internal.facts.Ids;
import dev.gpuwhy.internal.knowledge.Confidence;
import dev.gpuwhy.internal.report.Description;
import dev.gpuwhy.internal.report.Difference;
import dev.gpuwhy.internal.report.Finding;
import dev.gpuwhy.internal.report.Quote;
import dev.gpuwhy.internal.report.Remedy;
import dev.gpuwhy.internal.report.Report;
import dev.gpuwhy.internal.report.Summary;
import dev.gpuwhy.internal.report.Survey;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The format to paste into an issue or a chat. */
public final class MarkdownWriter implements ReportWriter {
    private final Markdown markdown;

    public MarkdownWriter(Markdown markdown) {
        this.markdown = markdown;
    }

    @Override
    public void write(Report report) {
        markdown.hideNamesIn(report);
        String confidence = report.findings().isEmpty()
                ? ""
                : " (" + Ids.of(report.findings().getFirst().confidence()) + ")";
        paragraph("## " + markdown.code(report.cause()) + ": " + markdown.prose(report.headline()) + confidence);
        List<String> facts = Wording.facts(report.facts());
        Survey survey = report.facts().survey();
        paragraph((survey == null ? "Log: " : "Checked: ")
                + markdown.code(report.source())
                + (facts.isEmpty() ? "" : ". " + markdown.plain(String.join("; ", facts))));
        if (survey != null && !survey.lines().isEmpty()) {
            quotes(survey.lines());
        }
        Optional.ofNullable(report.job()).flatMap(Wording::job).ifPresent(job -> paragraph(markdown.plain(job)));
        Quote error = report.firstError();
        if (report.findings().isEmpty() && error != null) {
            quotes(List.of(error));
        }
        report.statuses()
                .forEach(status -> paragraph(markdown.code(status.name()) + ": " + markdown.prose(status.meaning())));
        report.notes().forEach(note -> paragraph(markdown.prose(note)));
        for (int i = 0; i < report.findings().size(); i++) {
            finding(report.findings().get(i), i == 0);
        }
        list(
                "Runs in this log",
                report.runs().stream()
                        .map(run -> markdown.prose(Wording.run(run)))
                        .toList());
        list("Not checked", report.notChecked().stream().map(markdown::prose).toList());
        if (!report.harmless().isEmpty()) {
            paragraph("### Harmless lines");
            quotes(report.harmless());
        }
        markdown.flush();
    }

    private void finding(Finding finding, boolean first) {
        if (!first) {
            paragraph((finding.confidence() == Confidence.POSSIBLE ? "### Also possible, " : "### Also, ")
                    + markdown.code(finding.cause()) + ": " + markdown.prose(finding.headline()));
        }
        quotes(finding.evidence().stream().map(Finding.Evidence::quote).toList());
        paragraph(markdown.prose(String.join(" ", finding.details())));
        labelled("To decide", finding.decide());
        remedies(finding.remedies());
        labelled("Confirm", finding.confirm());
    }

    private void quotes(List<Quote> quotes) {
        paragraph(markdown.block(
                quotes.stream()
                        .map(quote -> SafeText.of(Wording.place(quote.origin())) + " | " + quote.text()
                                + (Wording.note(quote).isEmpty() ? "" : "\n    ^ " + Wording.note(quote)))
                        .collect(Collectors.joining("\n")),
                ""));
    }

    private void remedies(List<Remedy> remedies) {
        for (int i = 0; i < remedies.size(); i++) {
            paragraph((i + 1) + ". **" + (i == 0 ? "Fix" : "Or") + ":** "
                    + markdown.prose(remedies.get(i).text()));
            for (Remedy.Snippet snippet : remedies.get(i).snippets()) {
                if (!snippet.audience().isEmpty()) {
                    paragraph("   " + markdown.plain(snippet.audience()) + ":");
                }
                paragraph(markdown.snippet(snippet.code(), "   "));
            }
        }
    }

    @Override
    public void finish(Optional<Summary> summary) {
        summary.ifPresent(all -> {
            markdown.hideHosts(all.groups().stream()
                    .flatMap(group -> group.sourcesByHost().keySet().stream())
                    .toList());
            paragraph("## " + Wording.count(all.count(), "log") + ", by cause and host");
            for (Summary.Group group : all.groups()) {
                list(
                        markdown.code(group.cause()) + ": " + group.count(),
                        group.sourcesByHost().entrySet().stream()
                                .map(host -> markdown.code(Wording.host(host.getKey())) + ": " + codes(host.getValue()))
                                .toList());
            }
            list(
                    "Skipped, as empty or not text",
                    all.skipped().stream().map(markdown::code).toList());
        });
        markdown.flush();
    }

    @Override
    public void compare(List<String> sources, List<Difference> differences) {
        paragraph(differences.isEmpty() ? "## The snapshots do not differ" : "## How the snapshots differ");
        for (Difference difference : differences) {
            list(
                    markdown.plain(difference.what()),
                    IntStream.range(0, sources.size())
                            .mapToObj(i -> markdown.code(sources.get(i)) + ": "
                                    + (difference.values().get(i).isEmpty()
                                            ? "none"
                                            : markdown.plain(difference.values().get(i))))
                            .toList());
        }
        markdown.flush();
    }

    @Override
    public void describe(List<Description> descriptions) {
        for (Description description : descriptions) {
            paragraph("## " + markdown.code(description.name()) + ": " + markdown.prose(description.title()));
            paragraph(markdown.prose(description.meaning()));
            labelled("Also written", String.join(", ", description.spellings()));
            labelled("See also", codes(description.related()));
            remedies(description.remedies());
            labelled("Confirm", description.confirm());
            labelled("Sources", String.join("; ", description.sources()));
        }
        markdown.flush();
    }

    private String codes(List<String> names) {
        return names.stream().map(markdown::code).collect(Collectors.joining(", "));
    }

    private void labelled(String label, String text) {
        if (!text.isEmpty()) {
            paragraph("**" + label + ":** " + markdown.prose(text));
        }
    }

    private void list(String heading, List<String> items) {
        if (!items.isEmpty()) {
            paragraph("### " + heading);
            paragraph("- " + String.join("\n- ", items));
        }
    }

    private void paragraph(String text) {
        markdown.print(text + "\n\n");
    }
}
