package dev.gpuwhy.internal.render;

import dev.gpuwhy.internal.facts.Ids;
import dev.gpuwhy.internal.plan.Answer;
import dev.gpuwhy.internal.plan.Plan;
import dev.gpuwhy.internal.plan.Site;
import dev.gpuwhy.internal.render.Page.Style;
import java.util.ArrayList;
import java.util.List;

/** What {@code plan} prints for people. {@link PlanJson} is for programs. */
public final class PlanWriter {
    /** The parts of the output, which text and Markdown lay out in their own ways. */
    private interface Layout {
        void heading(Style style, String label, String text);

        void sentence(int indent, String label, String text);

        void commands(List<String> lines);

        void gap();
    }

    private final Answer answer;

    public PlanWriter(Answer answer) {
        this.answer = answer;
    }

    public void text(Page page) {
        write(new Layout() {
            @Override
            public void heading(Style style, String label, String text) {
                page.wrapped(style, label + ": ", 2, Style.BOLD, text);
            }

            @Override
            public void sentence(int indent, String label, String text) {
                String lead = " ".repeat(indent) + (label.isEmpty() ? "" : label + ": ");
                page.wrapped(Style.DIM, lead, indent + 2, Style.PLAIN, text);
            }

            @Override
            public void commands(List<String> lines) {
                lines.forEach(line -> page.line(Style.PLAIN, "      ", Style.CODE, line));
            }

            @Override
            public void gap() {
                page.blank();
            }
        });
        page.flush();
    }

    public void markdown(Markdown markdown) {
        write(new Layout() {
            @Override
            public void heading(Style style, String label, String text) {
                markdown.print("## " + markdown.plain(label) + ": " + markdown.prose(text) + "\n\n");
            }

            @Override
            public void sentence(int indent, String label, String text) {
                markdown.print((label.isEmpty() ? "" : "**" + label + ":** ") + markdown.prose(text) + "\n\n");
            }

            @Override
            public void commands(List<String> lines) {
                markdown.print(markdown.snippet(String.join("\n", lines), "") + "\n\n");
            }

            @Override
            public void gap() {}
        });
    }

    private void write(Layout layout) {
        layout.sentence(0, "for", machine(answer.site()));
        layout.gap();
        for (Answer.Blocker blocker : answer.blockers()) {
            boolean unknown = answer.status() == Answer.Status.UNKNOWN;
            String label = unknown ? "unknown" : "blocked[" + Ids.of(blocker.constraint()) + "]";
            layout.heading(unknown ? Style.CAUTION : Style.ERROR, label, blocker.text());
            layout.gap();
        }
        for (int i = 0; i < answer.plans().size(); i++) {
            Plan plan = answer.plans().get(i);
            layout.heading(Style.GOOD, i == 0 ? "install" : "or", plan.title());
            layout.sentence(2, "why", plan.reason());
            body(layout, plan);
        }
        for (int i = 0; i < answer.changes().size(); i++) {
            Answer.Change change = answer.changes().get(i);
            layout.heading(Style.GOOD, i == 0 ? "smallest change" : "or", change.text());
            for (Plan plan : change.plans()) {
                layout.sentence(2, "then install", plan.title());
                body(layout, plan);
            }
        }
        answer.newer().forEach(text -> layout.sentence(0, "newer", text));
        if (!answer.unchecked().isEmpty()) {
            layout.sentence(
                    0,
                    "unchecked",
                    String.join(", ", answer.unchecked())
                            + " (not in the tables, so it is not known whether they have builds that fit)");
        }
        answer.notes().forEach(text -> layout.sentence(0, "note", text));
        layout.sentence(0, "", "The tables are of " + answer.asOf() + "; later releases are unknown to them.");
    }

    private void body(Layout layout, Plan plan) {
        List<String> needs = new ArrayList<>();
        if (answer.site().driver().isEmpty()) {
            needs.add("driver " + plan.driver() + " or newer");
        }
        if (answer.site().python().isEmpty()) {
            needs.add("Python " + plan.python() + " (`--python-version` plans for another)");
        }
        if (!needs.isEmpty()) {
            layout.sentence(2, "needs", String.join(", and ", needs));
        }
        if (!plan.installation().byHand().isEmpty()) {
            layout.sentence(2, "first", plan.installation().byHand());
        }
        layout.commands(plan.commands());
        plan.installation().pins().stream()
                .filter(pin -> !pin.why().isEmpty())
                .forEach(pin -> layout.sentence(2, "pin", "`" + pin.requirement() + "`, because " + pin.why()));
        plan.notes().forEach(note -> layout.sentence(2, "note", note));
        layout.gap();
    }

    private static String machine(Site site) {
        List<String> parts = new ArrayList<>();
        site.cards().forEach(card -> parts.add(card.toString()));
        site.driver().ifPresent(driver -> parts.add("driver " + driver));
        parts.add(site.platform().title()
                + site.glibc().map(glibc -> ", glibc " + glibc).orElse(""));
        site.python().ifPresent(python -> parts.add("Python " + python));
        return String.join(" | ", parts);
    }
}
