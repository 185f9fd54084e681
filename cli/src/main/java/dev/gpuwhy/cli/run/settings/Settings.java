package dev.gpuwhy.cli.run.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * All that gpuwhy changes about one attempt. Attempts with equal settings are the same attempt.
 *
 * @param device the card's index, as nvidia-smi counts
 * @param variables set in the job's environment for the allocator or the loader
 * @param batchSize in place of the one in the command
 */
public record Settings(
        boolean growth,
        Optional<MemoryLimit> limit,
        Optional<Integer> device,
        boolean cpu,
        DataWorkers workers,
        Map<String, String> variables,
        Optional<Integer> batchSize) {

    public static final Settings NONE = new Settings(
            false, Optional.empty(), Optional.empty(), false, DataWorkers.UNCHANGED, Map.of(), Optional.empty());

    /** How the processes that load data are started. */
    public enum DataWorkers {
        UNCHANGED,
        THREADS,
        SPAWN
    }

    public Settings withGrowth() {
        return new Settings(true, limit, device, cpu, workers, variables, batchSize);
    }

    public Settings withLimit(MemoryLimit cap) {
        return new Settings(growth, Optional.of(cap), device, cpu, workers, variables, batchSize);
    }

    public Settings onDevice(int index) {
        return new Settings(growth, limit, Optional.of(index), cpu, workers, variables, batchSize);
    }

    /** What was changed for the GPU's sake is undone, the smaller batch included. */
    public Settings onCpu() {
        return new Settings(
                false, Optional.empty(), Optional.empty(), true, DataWorkers.UNCHANGED, variables, Optional.empty());
    }

    public Settings withWorkers(DataWorkers way) {
        return new Settings(growth, limit, device, cpu, way, variables, batchSize);
    }

    public Settings withVariables(Map<String, String> more) {
        Map<String, String> all = new TreeMap<>(variables);
        all.putAll(more);
        return new Settings(growth, limit, device, cpu, workers, all, batchSize);
    }

    public Settings withBatchSize(int size) {
        return new Settings(growth, limit, device, cpu, workers, variables, Optional.of(size));
    }

    /** The options of {@code gpuwhy run} that ask for the same, as far as there are any. */
    public List<String> options() {
        List<String> options = new ArrayList<>();
        if (growth) {
            options.add("--memory-growth");
        }
        limit.ifPresent(cap -> options.addAll(List.of("--memory-limit", cap.toString())));
        device.ifPresent(index -> options.addAll(List.of("--device", index.toString())));
        if (cpu) {
            options.add("--cpu");
        }
        return options;
    }
}
