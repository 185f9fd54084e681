package dev.gpuwhy.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gpuwhy.internal.os.LocalComputer;
import java.io.BufferedWriter;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.EnumSet;
import java.util.Set;

/** The one place that reaches the real operating system. */
final class RealHost {
    private RealHost() {}

    static Host create() {
        Set<Host.Stream> terminals = EnumSet.noneOf(Host.Stream.class);
        int descriptor = 0;
        for (Host.Stream stream : Host.Stream.values()) {
            if (isTerminal(descriptor++)) {
                terminals.add(stream);
            }
        }
        return new Host(
                LocalComputer.create(),
                System.in,
                writer(FileDescriptor.out, terminals.contains(Host.Stream.OUT) ? System.out.charset() : UTF_8),
                writer(FileDescriptor.err, terminals.contains(Host.Stream.ERR) ? System.err.charset() : UTF_8),
                terminals,
                InstantSource.system(),
                Runtime.getRuntime().availableProcessors());
    }

    private static PrintWriter writer(FileDescriptor descriptor, Charset charset) {
        return new PrintWriter(new BufferedWriter(new OutputStreamWriter(new FileOutputStream(descriptor), charset)));
    }

    /** Java's console exists only where input and output both are terminals; Linux can tell for each stream. */
    @SuppressWarnings("SystemConsoleNull") // It is null when redirected, again from Java 25.
    private static boolean isTerminal(int descriptor) {
        try {
            String target = Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor))
                    .toString();
            return target.startsWith("/dev/pts/") || target.startsWith("/dev/tty") || target.equals("/dev/console");
        } catch (IOException | UnsupportedOperationException e) {
            Console console = System.console();
            return console != null && console.isTerminal();
        }
    }
}
