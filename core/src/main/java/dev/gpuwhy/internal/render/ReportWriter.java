package dev.gpuwhy.internal.render;

import dev.gpuwhy.internal.report.Description;
import dev.gpuwhy.internal.report.Difference;
import dev.gpuwhy.internal.report.Report;
import dev.gpuwhy.internal.report.Summary;
import java.util.List;
import java.util.Optional;

/** One output format. Reports are written as they arrive, so that a large folder needs little memory. */
public interface ReportWriter {
    void write(Report report);

    /** Ends the output of {@link #write}, with the summary where a folder was read. */
    void finish(Optional<Summary> summary);

    /** Ends the output of {@link #write} with how the snapshots behind the reports differ. */
    void compare(List<String> sources, List<Difference> differences);

    /** Writes a whole output of its own. */
    void describe(List<Description> descriptions);
}
