package dev.gpuwhy.cli.run.watch;

import dev.gpuwhy.cli.run.process.ProcFiles;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A framework that a process of the job has loaded, as its memory map shows without any hook.
 *
 * @param name as in the catalogue
 * @param python the interpreter that loaded it, if one did
 */
public record LoadedFramework(String name, Optional<String> python) {
    /** In the order in which they count: TensorFlow is often imported on the side. */
    private static final List<Map.Entry<String, String>> LIBRARIES = List.of(
            Map.entry("/libtorch", "pytorch"),
            Map.entry("/jaxlib/", "jax"),
            Map.entry("/libtensorflow", "tensorflow"),
            Map.entry("/_pywrap_tensorflow", "tensorflow"));

    public static Optional<LoadedFramework> in(ProcessHandle process) {
        Set<String> files = ProcFiles.mappedFiles(process.pid());
        return LIBRARIES.stream()
                .filter(library -> files.stream().anyMatch(file -> file.contains(library.getKey())))
                .findFirst()
                .map(library -> new LoadedFramework(
                        library.getValue(), ProcFiles.program(process.pid()).filter(LoadedFramework::isPython)));
    }

    public static boolean isPython(String program) {
        return program.matches("(?is)(?:.*[/\\\\])?python[\\d.]*(?:\\.exe)?");
    }
}
