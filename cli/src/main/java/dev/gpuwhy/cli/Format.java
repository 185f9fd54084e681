package dev.gpuwhy.cli;

import dev.gpuwhy.internal.facts.Ids;
import dev.gpuwhy.internal.render.JsonWriter;
import dev.gpuwhy.internal.render.MarkdownWriter;
import dev.gpuwhy.internal.render.ReportWriter;
import dev.gpuwhy.internal.render.TextWriter;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.ParseException;

/** The values of {@code --format}, which every reporting command takes. */
enum Format {
    TEXT,
    JSON,
    MARKDOWN;

    static final Option OPTION = Option.builder()
            .longOpt("format")
            .hasArg()
            .argName("FORMAT")
            .desc("text (the default), json or markdown.")
            .get();

    private static final int DEFAULT_WIDTH = 100;
    private static final int NARROWEST = 60;
    private static final int WIDEST = 200;

    static Format of(CommandLine line) throws ParseException {
        String name = MachineOptions.last(line, OPTION).orElse("text");
        try {
            return Ids.parse(Format.class, name);
        } catch (IllegalArgumentException e) {
            throw new ParseException("--format takes text, json or markdown, not `" + name + "`");
        }
    }

    ReportWriter writer(Host host, boolean all) {
        return switch (this) {
            case TEXT -> new TextWriter(host.out(), width(host), wantsColour(host), all);
            case JSON -> new JsonWriter(host.out());
            case MARKDOWN -> new MarkdownWriter(host.out());
        };
    }

    static boolean wantsColour(Host host) {
        return host.isCapableTerminal(Host.Stream.OUT)
                && host.environment().getOrDefault("NO_COLOR", "").isEmpty();
    }

    static int width(Host host) {
        String columns = host.environment().getOrDefault("COLUMNS", "");
        return columns.matches("\\d{1,4}") ? Math.clamp(Integer.parseInt(columns), NARROWEST, WIDEST) : DEFAULT_WIDTH;
    }
}
