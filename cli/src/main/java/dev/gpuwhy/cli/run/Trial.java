package dev.gpuwhy.cli.run;

import dev.gpuwhy.cli.run.fix.Change;
import dev.gpuwhy.cli.run.fix.Failure;
import dev.gpuwhy.cli.run.process.Exit;
import dev.gpuwhy.cli.run.settings.Settings;
import dev.gpuwhy.cli.run.watch.Sightings;
import dev.gpuwhy.internal.report.RunRecord.Attempt;
import java.util.List;
import java.util.Optional;

/**
 * An attempt that has been run and judged.
 *
 * @param exit gpuwhy's own, should this attempt be the last
 * @param announcement how it ended, in words; empty where there is nothing to say
 * @param survivors its processes that could not be ended
 */
record Trial(
        Attempt record,
        Settings settings,
        Optional<Change> change,
        Exit exit,
        String announcement,
        Sightings sightings,
        List<ProcessHandle> survivors) {

    Failure asFailure() {
        return new Failure(settings, change, exit, record.time(), record.report(), sightings);
    }
}
