package dev.gpuwhy.internal.snapshot;

import java.util.List;

/**
 * Everything that a check saw, and no verdict: the findings are worked out from it alone, here or elsewhere. The names of
 * the components, in this record and those that it holds, are the stored format.
 *
 * @param taken the time, in ISO 8601
 */
public record Snapshot(String taken, Machine machine, Environment environment) {
    public Snapshot on(Machine other) {
        return new Snapshot(taken, other, environment);
    }

    /** With none but the named framework. */
    public Snapshot only(String framework) {
        List<Framework> kept = environment.frameworks().stream()
                .filter(found -> found.name().equals(framework))
                .toList();
        return new Snapshot(
                taken,
                machine,
                new Environment(
                        environment.kind(),
                        environment.location(),
                        environment.python(),
                        kept,
                        environment.toolkit(),
                        environment.gaps()));
    }
}
