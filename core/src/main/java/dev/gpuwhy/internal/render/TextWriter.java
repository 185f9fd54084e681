package dev.gpuwhy.internal.render;

import dev.gpuwhy.internal.facts.Ids;
import dev.gpuwhy.internal.knowledge.Cause;
import dev.gpuwhy.internal.knowledge.Confidence;
import dev.gpuwhy.internal.render.Page.Style;
import dev.gpuwhy.internal.report.Description;
import dev.gpuwhy.internal.report.Difference;
import dev.gpuwhy.internal.report.Finding;
import dev.gpuwhy.internal.report.Finding.Role;
import dev.gpuwhy.internal.report.Quote;
import dev.gpuwhy.internal.report.Remedy;
import dev.gpuwhy.internal.report.Report;
import dev.gpuwhy.internal.report.Summary;
import dev.gpuwhy.internal.report.Survey;
import java.util.List;
import java.util.Optional;

/** The format for a terminal: one screen, the cause first. */
public final class TextWriter implements ReportWriter {
    private static final int REMEDIES_SHOWN = 3;
    private static final int RUNS_SHOWN = 5;
    private static final int FILES_SHOWN = 4;
    private static final int INDENT = 5;

    private final Page page;
    private final boolean all;
    private boolean started;

    /** @param all whether to show the harmless lines and every remedy */
    public TextWriter(Page page, boolean all) {
        this.page = page;
        this.all = all;
    }

    @Override
    public void write(Report report) {
        separate();
        heading(report);
        if (report.findings().isEmpty()) {
            verdict(report);
        } else {
            finding(report);
            report.findings().stream().skip(1).forEach(this::alternative);
        }
        footer(report);
        page.flush();
    }

    private void separate() {
        if (started) {
            page.blank();
        }
        started = true;
    }

    private void heading(Report report) {
        String confidence = report.findings().isEmpty()
                ? ""
                : " (" + Ids.of(report.findings().getFirst().confidence()) + ")";
        Style style =
                !report.failed() ? Style.GOOD : report.cause().equals(Cause.UNKNOWN) ? Style.CAUTION : Style.ERROR;
        page.wrapped(
                style,
                (report.failed() ? "error[" : "ok[") + report.cause() + "]: ",
                2,
                Style.BOLD,
                report.headline() + confidence);
        page.line(Style.DIM, "  --> ", Style.PLAIN, report.source());
        Survey survey = report.facts().survey();
        if (survey == null) {
            page.paragraph(2, Style.DIM, String.join(" | ", Wording.facts(report.facts())));
        } else {
            new SurveyText(page).survey(survey, all);
        }
    }

    private void verdict(Report report) {
        Quote error = report.firstError();
        if (error != null) {
            page.blank();
            quote(error, Wording.place(error.origin()).length(), Style.BOLD);
        }
        remarks(
                report,
                report.statuses().stream()
                        .map(status -> status.name() + ": " + status.meaning())
                        .toList());
    }

    private void finding(Report report) {
        Finding finding = report.findings().getFirst();
        page.blank();
        // A check has already listed its context.
        List<Finding.Evidence> shown = finding.evidence().stream()
                .filter(evidence -> report.facts().survey() == null || evidence.role() == Role.CAUSE)
                .toList();
        int gutter = gutter(shown.stream().map(Finding.Evidence::quote).toList());
        for (Finding.Evidence evidence : shown) {
            quote(evidence.quote(), gutter, evidence.role() == Role.CAUSE ? Style.BOLD : Style.PLAIN);
        }
        remarks(report, finding.details());
        page.blank();
        if (!finding.decide().isEmpty()) {
            page.wrapped(Style.CAUTION, "to decide: ", INDENT, Style.PLAIN, finding.decide());
        }
        remedies(finding.remedies(), all ? Integer.MAX_VALUE : REMEDIES_SHOWN);
        page.wrapped(Style.GOOD, "confirm: ", INDENT, Style.PLAIN, finding.confirm());
    }

    private void remarks(Report report, List<String> details) {
        Optional<String> job = Optional.ofNullable(report.job()).flatMap(Wording::job);
        List<String> notes = report.facts().survey() == null ? report.notes() : List.of();
        if (job.isPresent() || !details.isEmpty() || !notes.isEmpty()) {
            page.blank();
        }
        job.ifPresent(text -> page.paragraph(2, Style.PLAIN, text));
        page.paragraph(2, Style.PLAIN, String.join(" ", details));
        notes.forEach(note -> page.paragraph(2, Style.PLAIN, note));
    }

    private void alternative(Finding finding) {
        page.blank();
        boolean possible = finding.confidence() == Confidence.POSSIBLE;
        page.wrapped(
                possible ? Style.CAUTION : Style.ERROR,
                (possible ? "also possible[" : "also[") + finding.cause() + "]: ",
                2,
                Style.PLAIN,
                finding.headline() + (possible ? "" : " (" + Ids.of(finding.confidence()) + ")"));
        if (finding.causeLine().origin().isProbe()) {
            quote(finding.causeLine(), gutter(List.of(finding.causeLine())), Style.PLAIN);
            page.paragraph(2, Style.PLAIN, all ? String.join(" ", finding.details()) : "");
        }
        page.wrapped(Style.CAUTION, "to decide: ", INDENT, Style.PLAIN, finding.decide());
        remedies(finding.remedies(), all ? Integer.MAX_VALUE : 1);
    }

    private static int gutter(List<Quote> quotes) {
        return quotes.stream()
                .mapToInt(quote -> Wording.place(quote.origin()).length())
                .max()
                .orElse(0);
    }

    private void quote(Quote quote, int gutter, Style style) {
        String place = Wording.place(quote.origin());
        String lead = " ".repeat(2 + gutter - place.length()) + place + " | ";
        if (quote.origin().isProbe()) {
            page.wrapped(Style.DIM, lead, lead.length(), style, quote.text());
            return;
        }
        String text = Wording.excerpt(quote, Math.max(40, page.width - lead.length()));
        page.line(Style.DIM, lead, style, text);
        String note = Wording.note(quote);
        page.wrapped(
                Style.DIM,
                " ".repeat(gutter + 3) + "|   ^ ",
                gutter + 9,
                style == Style.BOLD ? Style.ERROR : Style.DIM,
                note);
    }

    private void remedies(List<Remedy> remedies, int most) {
        for (int i = 0; i < remedies.size(); i++) {
            // The last of a long list is the last resort, which is worth a line.
            if (i >= most && (most == 1 || i < remedies.size() - 1)) {
                continue;
            }
            Remedy remedy = remedies.get(i);
            page.wrapped(Style.GOOD, i == 0 ? "fix: " : "or:  ", INDENT, Style.PLAIN, remedy.text());
            for (Remedy.Snippet snippet : remedy.snippets()) {
                snippet(snippet);
            }
        }
    }

    private void snippet(Remedy.Snippet snippet) {
        String indent = " ".repeat(INDENT + 2);
        if (!snippet.audience().isEmpty()) {
            page.line(Style.PLAIN, " ".repeat(INDENT), Style.DIM, snippet.audience() + ":");
        }
        snippet.code().lines().forEach(line -> page.line(Style.PLAIN, indent, Style.CODE, line));
    }

    private void footer(Report report) {
        // In a check they are about other things than the first finding.
        List<String> notes = report.facts().survey() == null ? List.of() : report.notes();
        if (!notes.isEmpty()
                || !report.runs().isEmpty()
                || !report.harmless().isEmpty()
                || !report.notChecked().isEmpty()) {
            page.blank();
        }
        if (!report.runs().isEmpty()) {
            page.paragraph(0, Style.PLAIN, "this log holds " + report.runs().size() + " runs:");
            int hidden = all ? 0 : Math.max(0, report.runs().size() - RUNS_SHOWN);
            page.paragraph(
                    2, Style.DIM, hidden == 0 ? "" : Wording.count(hidden, "earlier run") + " (--all shows them)");
            report.runs().stream()
                    .skip(hidden)
                    .forEach(run -> page.wrapped(Style.PLAIN, "  ", 4, Style.PLAIN, Wording.run(run)));
        }
        notes.forEach(note -> page.wrapped(Style.CAUTION, "note: ", 2, Style.PLAIN, note));
        report.notChecked().forEach(gap -> page.wrapped(Style.CAUTION, "not checked: ", 2, Style.PLAIN, gap));
        List<Quote> harmless = report.harmless();
        if (!harmless.isEmpty() && (all || !report.failed())) {
            page.paragraph(0, Style.PLAIN, "harmless:");
            harmless.forEach(quote -> quote(quote, gutter(harmless), Style.PLAIN));
        } else if (!harmless.isEmpty()) {
            String verb = harmless.size() == 1 ? " is harmless (--all shows it)" : " are harmless (--all shows them)";
            page.paragraph(0, Style.DIM, Wording.count(harmless.size(), "other warning") + verb);
        }
    }

    @Override
    public void finish(Optional<Summary> summary) {
        summary.ifPresent(this::summarise);
        page.flush();
    }

    @Override
    public void compare(List<String> sources, List<Difference> differences) {
        separate();
        new SurveyText(page).differences(sources, differences);
        page.flush();
    }

    private void summarise(Summary summary) {
        separate();
        page.paragraph(0, Style.BOLD, Wording.count(summary.count(), "log") + ", by cause and host");
        for (Summary.Group group : summary.groups()) {
            page.blank();
            page.line(
                    group.cause().equals(Cause.NONE) ? Style.GOOD : Style.ERROR,
                    group.cause(),
                    Style.PLAIN,
                    ": " + group.count());
            group.sourcesByHost()
                    .forEach((host, sources) -> page.wrapped(
                            Style.BOLD,
                            "  " + Wording.host(host) + ": " + sources.size() + "  ",
                            INDENT,
                            Style.PLAIN,
                            Wording.some(sources, all ? Integer.MAX_VALUE : FILES_SHOWN)));
        }
        page.blank();
        if (!summary.skipped().isEmpty()) {
            page.wrapped(
                    Style.CAUTION,
                    "skipped, as empty or not text: ",
                    2,
                    Style.PLAIN,
                    Wording.some(summary.skipped(), all ? Integer.MAX_VALUE : FILES_SHOWN));
        }
        page.paragraph(0, Style.DIM, all ? "" : "`gpuwhy explain FILE` gives one log's fix; --all shows every report.");
    }

    @Override
    public void describe(List<Description> descriptions) {
        for (Description description : descriptions) {
            separate();
            page.wrapped(Style.BOLD, description.name() + ": ", 2, Style.PLAIN, description.title());
            page.paragraph(2, Style.PLAIN, description.meaning());
            page.wrapped(Style.DIM, "  also written: ", 4, Style.PLAIN, String.join(", ", description.spellings()));
            page.wrapped(Style.DIM, "  see also: ", 4, Style.PLAIN, String.join(", ", description.related()));
            remedies(description.remedies(), Integer.MAX_VALUE);
            page.wrapped(Style.GOOD, "confirm: ", INDENT, Style.PLAIN, description.confirm());
            page.wrapped(Style.DIM, "  sources: ", 4, Style.DIM, String.join("; ", description.sources()));
        }
        page.flush();
    }
}
