package dev.gpuwhy.internal.machine;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gpuwhy.internal.binary.Binaries;
import dev.gpuwhy.internal.os.Computer;
import dev.gpuwhy.internal.snapshot.RecordJson;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;

/** The child process that samples NVML while a job runs: one line at once, and another for each byte of its input. */
public final class SamplerChild {
    /**
     * What this computer offers for sampling.
     *
     * @param command starts the child; empty without NVML
     * @param hasDriver whether a program would find a CUDA driver
     */
    public record Source(Optional<List<String>> command, boolean hasDriver) {}

    private SamplerChild() {}

    public static Source find(Computer computer) {
        try (Binaries binaries = new Binaries()) {
            DriverFiles files = new DriverFiles(computer, binaries);
            return new Source(
                    files.management().filter(file -> !file.stub()).map(file -> {
                        List<String> command = new ArrayList<>(computer.javaCommand());
                        command.addAll(List.of(SamplerChild.class.getName(), file.path()));
                        return command;
                    }),
                    files.cuda().filter(file -> !file.stub()).isPresent());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Empty for a line that the library itself printed. */
    public static Optional<Nvml.Answer> parse(String line) {
        return line.isEmpty() ? Optional.empty() : NvmlChild.parse(line);
    }

    public static void main(String[] args) throws IOException {
        Nvml nvml = new Nvml(Path.of(args[0]));
        int status = nvml.start();
        JsonFactory factory = new JsonFactory();
        do {
            StringWriter line = new StringWriter();
            try (JsonGenerator json = factory.createGenerator(ObjectWriteContext.empty(), line)) {
                Nvml.Answer answer = status == 0
                        ? nvml.ask()
                        : new Nvml.Answer(status, Optional.empty(), Optional.empty(), List.of());
                RecordJson.write(json, answer, (_, text) -> text);
            }
            System.out.writeBytes(("\n" + line + "\n").getBytes(UTF_8));
            System.out.flush();
        } while (System.in.read() >= 0);
    }
}
