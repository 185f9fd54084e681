package dev.gpuwhy.cli.run.settings;

import java.util.List;
import java.util.Optional;

/** What the hook saw inside the job's Python processes. Each record is a name and its fields; see channel.py. */
public record HookReport(List<List<String>> records) {
    public static final HookReport SILENT = new HookReport(List.of());

    /** A framework by its name in the catalogue. The version is empty where it is not known. */
    public record Framework(String name, String version) {}

    public static HookReport parse(String text) {
        return new HookReport(text.lines()
                .distinct()
                .map(line -> List.of(line.split("\t", -1)))
                .toList());
    }

    /** The fields of each record with this name and so many fields. */
    public List<List<String>> all(String name, int fields) {
        return records.stream()
                .filter(record -> record.getFirst().equals(name) && record.size() == fields + 1)
                .map(record -> record.subList(1, record.size()))
                .toList();
    }

    public List<String> values(String name) {
        return all(name, 1).stream().map(List::getFirst).toList();
    }

    public boolean ran() {
        return python().isPresent();
    }

    /** A launcher written in Python starts before the job's own interpreter, so the last to speak is taken. */
    private Optional<List<String>> python() {
        return all("python", 3).stream().reduce((_, later) -> later);
    }

    public Optional<String> pythonVersion() {
        return python().map(List::getFirst);
    }

    public Optional<String> pythonProgram() {
        return python().map(fields -> fields.get(1));
    }

    public Optional<String> pythonPrefix() {
        return python().map(List::getLast);
    }

    /** The one that used the GPU, else the one that tried, else the only one: others are often imported on the side. */
    public Optional<Framework> framework() {
        List<Framework> imported = all("framework", 2).stream()
                .map(fields -> new Framework(fields.getFirst(), fields.getLast()))
                .toList();
        List<Framework> active = imported.stream()
                .filter(framework -> all("gpu", 2).stream()
                        .anyMatch(
                                use -> use.getFirst().equals(framework.name()) && (!usedGpu() || use.contains("yes"))))
                .toList();
        List<Framework> candidates = active.isEmpty() ? imported : active;
        return candidates.size() == 1 ? Optional.of(candidates.getFirst()) : Optional.empty();
    }

    public boolean sawFramework() {
        return !all("framework", 2).isEmpty();
    }

    public boolean usedGpu() {
        return says("yes");
    }

    /** Whether a framework was imported, and surely none took a GPU. */
    public boolean stayedOffGpu() {
        return sawFramework()
                && !usedGpu()
                && !says("unknown")
                && values("error").isEmpty();
    }

    private boolean says(String answer) {
        return all("gpu", 2).stream().anyMatch(fields -> fields.getLast().equals(answer));
    }

    /** Whether the pool grew on demand, whoever asked for that. */
    public boolean grows() {
        return !all("grows", 0).isEmpty();
    }

    /** TensorFlow's fraction. Its first session fixes the pool. */
    public Optional<Double> fraction() {
        return values("fraction").stream()
                .filter(text -> text.matches("\\d(?:\\.\\d+)?"))
                .findFirst()
                .map(Double::valueOf);
    }

    /** How many processes the job's data loader was told to start. */
    public Optional<String> workers() {
        return values("workers").stream().findFirst();
    }
}
