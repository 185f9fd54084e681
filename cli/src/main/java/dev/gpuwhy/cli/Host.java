package dev.gpuwhy.cli;

import dev.gpuwhy.internal.os.Computer;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.FileSystem;
import java.time.InstantSource;
import java.util.Map;
import java.util.Set;

/** All that the application takes from the operating system, so that tests can supply their own. */
record Host(
        Computer computer,
        InputStream in,
        PrintWriter out,
        PrintWriter err,
        Set<Stream> terminals,
        InstantSource clock,
        int processors) {

    /** The standard streams, in the order of their descriptors. */
    enum Stream {
        IN,
        OUT,
        ERR
    }

    FileSystem files() {
        return computer.files();
    }

    Map<String, String> environment() {
        return computer.environment();
    }

    boolean isTerminal(Stream stream) {
        return terminals.contains(stream);
    }

    /** Whether the stream goes to a terminal that understands escape sequences. */
    boolean isCapableTerminal(Stream stream) {
        boolean legacyWindowsConsole = computer.isWindows()
                && !environment().containsKey("WT_SESSION")
                && !environment().containsKey("TERM_PROGRAM");
        return isTerminal(stream) && !"dumb".equals(environment().get("TERM")) && !legacyWindowsConsole;
    }
}
