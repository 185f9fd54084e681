package dev.gpuwhy.internal.binary;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipException;

/** A wheel, jar or other zip file, whose entries are paths. */
public final class Archive implements Closeable {
    /** Libraries shrink about fivefold at most, and are read in a few passes. */
    private static final int MOST_UNPACKED_PER_BYTE = 60;

    private static final long ALWAYS_ALLOWED = 256L << 20;

    private final Path file;
    private final FileSystem entries;
    private long budget;

    private Archive(Path file, FileSystem entries) throws IOException {
        this.file = file;
        this.entries = entries;
        budget = ALWAYS_ALLOWED + Files.size(file) * MOST_UNPACKED_PER_BYTE;
    }

    public static boolean isOne(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            String start = new String(in.readNBytes(4), ISO_8859_1);
            return start.equals("PK\3\4") || start.equals("PK\5\6");
        }
    }

    static Archive open(Path file) throws IOException {
        try {
            return new Archive(file, FileSystems.newFileSystem(file));
        } catch (ZipException | RuntimeException e) {
            // The JDK answers a damaged directory with assorted unchecked exceptions too.
            throw new DamagedFileException(
                    "it is cut short or damaged: the archive's list of files is missing or wrong");
        }
    }

    boolean holds(Path path) {
        return path.getFileSystem().equals(entries);
    }

    public Path file() {
        return file;
    }

    public Path root() {
        return entries.getPath("/");
    }

    /** Every regular entry, by name. */
    public List<Path> files() throws IOException {
        try (Stream<Path> all = Files.walk(root())) {
            return all.filter(Files::isRegularFile).sorted().toList();
        } catch (RuntimeException e) {
            throw new DamagedFileException("it is damaged: the archive's list of files is wrong");
        }
    }

    /** Bounds the time that a decompression bomb can take. */
    void spend(long bytes) throws DamagedFileException {
        budget -= bytes;
        if (budget < 0) {
            throw new DamagedFileException("it unpacks to far more than any library does, so reading was stopped");
        }
    }

    @Override
    public void close() throws IOException {
        entries.close();
    }
}
