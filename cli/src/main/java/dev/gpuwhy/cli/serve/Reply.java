package dev.gpuwhy.cli.serve;

import dev.gpuwhy.internal.language.Language;
import dev.gpuwhy.internal.render.HtmlWriter;
import dev.gpuwhy.internal.render.Markdown;
import dev.gpuwhy.internal.render.MarkdownWriter;
import dev.gpuwhy.internal.report.Excerpt;
import dev.gpuwhy.internal.report.Report;
import dev.gpuwhy.internal.snapshot.Redactor;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.function.Consumer;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.json.JsonFactory;

/** One answer, and how each writer is given it. The page shows one form and offers the others, so none is stored. */
public record Reply(Consumer<HtmlWriter> html, Consumer<Markdown> markdown) {
    private static final JsonFactory JSON =
            JsonFactory.builder().disable(StreamWriteFeature.AUTO_CLOSE_TARGET).build();

    public static Reply of(Report report, List<Excerpt> logs) {
        return new Reply(
                html -> html.withLogs(_ -> logs).write(report), markdown -> new MarkdownWriter(markdown).write(report));
    }

    void write(OutputStream body, Language language, Redactor redactor) {
        try (JsonGenerator json = JSON.createGenerator(ObjectWriteContext.empty(), body)) {
            json.writeStartObject();
            json.writeStringProperty("view", text(out -> finished(HtmlWriter.fragment(out, language))));
            json.writeStringProperty("file", text(out -> finished(HtmlWriter.document(out, language, redactor))));
            json.writeStringProperty("markdown", text(out -> markdown.accept(new Markdown(out, language, redactor))));
            json.writeEndObject();
        }
    }

    private void finished(HtmlWriter writer) {
        html.accept(writer);
        writer.finish();
    }

    static String text(Consumer<PrintWriter> writing) {
        StringWriter text = new StringWriter();
        writing.accept(new PrintWriter(text));
        return text.toString();
    }
}
