package dev.gpuwhy.internal.report;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The lines of one log that are worth showing: all of a small one, and of a large one those round what a report cites.
 *
 * @param file as the report's quotes name it, so null where the report is about one log
 * @param lineCount of the whole log
 */
public record Excerpt(@Nullable String file, long lineCount, List<Line> lines) {
    /** A line, numbered as in reports. {@code shortened} says that some of its text is left out. */
    public record Line(long number, String text, boolean shortened) {}
}
