package dev.gpuwhy.cli.run;

import dev.gpuwhy.internal.render.Page;
import dev.gpuwhy.internal.render.SafeText;
import dev.gpuwhy.internal.render.TextWriter;
import dev.gpuwhy.internal.report.Remedy;
import dev.gpuwhy.internal.report.Report;
import dev.gpuwhy.internal.report.RunRecord.Effect;
import dev.gpuwhy.internal.report.RunRecord.Status;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;

/** gpuwhy's own words, which all go to stderr. */
public final class Narrator {
    private static final String PREFIX = "gpuwhy: ";

    private final PrintWriter err;
    private final Page page;
    private final boolean colour;
    private final boolean debug;
    private volatile boolean inMidLine;

    public Narrator(PrintWriter err, Page page, boolean colour, boolean debug) {
        this.err = err;
        this.page = page;
        this.colour = colour;
        this.debug = debug;
    }

    /** Notes how the job left the stream, so that we do not go on in the line of its progress bar. */
    void follow(ByteBuffer jobsBytes) {
        inMidLine = jobsBytes.get(jobsBytes.limit() - 1) != '\n';
    }

    void say(String text) {
        line(PREFIX + SafeText.of(text));
    }

    void warn(String text) {
        line(PREFIX + (colour ? "\033[1;33mwarning:\033[0m " : "warning: ") + SafeText.of(text));
    }

    void blank() {
        line("");
    }

    /** gpuwhy's own mistake, which must not cost the user the job. */
    void bug(Throwable bug) {
        warn("internal error (" + bug + "); the job is not affected" + (debug ? "" : ", and --debug shows where"));
        if (debug) {
            bug.printStackTrace(err);
            err.flush();
        }
    }

    synchronized void explain(Report report) {
        blank();
        new TextWriter(page, false).write(report);
        blank();
    }

    void effects(List<Effect> effects) {
        for (Effect effect : effects) {
            if (effect.status() == Status.APPLIED && effect.detail().isEmpty()) {
                continue;
            }
            String name = (effect.name() + " " + effect.value()).strip();
            switch (effect.status()) {
                case APPLIED -> say(name + " took effect: " + effect.detail());
                case NOT_APPLIED -> warn(name + " did not take effect: " + effect.detail());
                case UNCONFIRMED -> warn(name + " is not confirmed: " + effect.detail());
            }
        }
    }

    void advise(Remedy remedy) {
        line("  " + SafeText.of(remedy.text()));
        for (Remedy.Snippet snippet : remedy.snippets()) {
            if (!snippet.audience().isEmpty()) {
                line("    " + SafeText.of(snippet.audience()) + ":");
            }
            snippet.code().lines().forEach(code -> line("      " + SafeText.of(code)));
        }
    }

    static String spell(Duration time) {
        long seconds = time.toSeconds();
        if (seconds < 10) {
            return BigDecimal.valueOf(time.toMillis() / 100, 1)
                            .stripTrailingZeros()
                            .toPlainString() + " s";
        }
        return seconds < 120 ? seconds + " s" : time.toMinutes() + " min";
    }

    private synchronized void line(String text) {
        if (inMidLine) {
            inMidLine = false;
            err.println();
        }
        err.println(text);
        err.flush();
    }
}
