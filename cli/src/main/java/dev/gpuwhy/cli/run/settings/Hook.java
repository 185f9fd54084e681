package dev.gpuwhy.cli.run.settings;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gpuwhy.internal.facts.Ids;
import dev.gpuwhy.internal.facts.Size;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;

/** A private temporary folder with the Python hook and its settings, which lives as long as one attempt. */
public final class Hook implements AutoCloseable {
    private static final List<String> SOURCES = List.of(
            "sitecustomize.py",
            "_gpuwhy/__init__.py",
            "_gpuwhy/channel.py",
            "_gpuwhy/for_jax.py",
            "_gpuwhy/for_tensorflow.py",
            "_gpuwhy/for_torch.py",
            "_gpuwhy/imports.py",
            "_gpuwhy/variables.py",
            "_gpuwhy/workers.py");
    private static final int MOST_REPORT_BYTES = 4 << 20;

    private final Path folder;

    private Hook(Path folder) {
        this.folder = folder;
    }

    /** The script will not be able to change the pinned variables. */
    public static Hook install(Path temporary, Settings settings, Optional<Size> cardTotal, Set<String> pinned)
            throws IOException {
        Hook hook = new Hook(newFolder(temporary));
        try {
            Files.createDirectory(hook.folder.resolve("_gpuwhy"));
            for (String name : SOURCES) {
                try (InputStream source = Hook.class.getResourceAsStream("/dev/gpuwhy/cli/run/hook/" + name)) {
                    Files.copy(Objects.requireNonNull(source, name), hook.folder.resolve(name));
                }
            }
            Files.write(hook.folder.resolve("settings"), records(settings, cardTotal, pinned));
            Files.createFile(hook.folder.resolve("report"));
            return hook;
        } catch (IOException e) {
            hook.close();
            throw e;
        }
    }

    /** The JDK's own way seeds a secure generator, which is slow and on Windows asks every network adapter. */
    private static Path newFolder(Path temporary) throws IOException {
        Path folder = temporary
                .resolve(
                        "gpuwhy-" + Long.toHexString(ThreadLocalRandom.current().nextLong()))
                .toAbsolutePath();
        return folder.getFileSystem().supportedFileAttributeViews().contains("posix")
                ? Files.createDirectory(
                        folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")))
                : Files.createDirectory(folder);
    }

    private static List<String> records(Settings settings, Optional<Size> cardTotal, Set<String> pinned) {
        List<String> records = new ArrayList<>(List.of("workers\t" + Ids.of(settings.workers())));
        if (settings.growth()) {
            records.add("growth\tyes");
        }
        settings.limit().ifPresent(limit -> {
            limit.fractionOf(cardTotal).ifPresent(share -> records.add("fraction\t" + MemoryLimit.plain(share)));
            limit.sizeOn(cardTotal).ifPresent(size -> records.add("limit-mib\t" + size.inMebibytes()));
        });
        pinned.forEach(name -> records.add("pin\t" + name));
        return records;
    }

    public void addTo(Map<String, String> environment) {
        String own = environment.getOrDefault("PYTHONPATH", "");
        environment.put("PYTHONPATH", own.isEmpty() ? folder.toString() : folder + File.pathSeparator + own);
    }

    /** What the job's Python processes have said so far. */
    public HookReport report() {
        try (InputStream report = Files.newInputStream(folder.resolve("report"))) {
            return HookReport.parse(new String(report.readNBytes(MOST_REPORT_BYTES), UTF_8));
        } catch (IOException e) {
            return HookReport.SILENT;
        }
    }

    @Override
    public void close() {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        } catch (IOException | UncheckedIOException e) {
            // A few kilobytes stay in the temporary folder, which is no reason to disturb the job's result.
        }
    }
}
