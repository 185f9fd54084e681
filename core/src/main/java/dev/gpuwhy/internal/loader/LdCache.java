package dev.gpuwhy.internal.loader;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The libraries that ldconfig has registered, from {@code /etc/ld.so.cache}. The layout is glibc's dl-cache.h. */
final class LdCache {
    private static final String MAGIC = "glibc-ld.so.cache1.1";
    private static final int HEADER_SIZE = 48;
    private static final int ENTRY_SIZE = 24;
    private static final int LARGEST = 16 << 20;

    private final String text;
    private final ByteBuffer numbers;
    /** Before glibc 2.32 a table in an older format comes first. */
    private final int start;

    LdCache(byte[] contents) {
        text = new String(contents, ISO_8859_1);
        numbers = ByteBuffer.wrap(contents).order(ByteOrder.LITTLE_ENDIAN);
        start = text.indexOf(MAGIC);
    }

    /** The loader passes over a cache that is absent or damaged. */
    static LdCache of(FileSystem files) {
        Path file = files.getPath("/etc/ld.so.cache");
        try (InputStream in = Files.isRegularFile(file) ? Files.newInputStream(file) : InputStream.nullInputStream()) {
            return new LdCache(in.readNBytes(LARGEST));
        } catch (IOException e) {
            return new LdCache(new byte[0]);
        }
    }

    /** In the order of preference, and for every kind of processor. */
    List<String> paths(String library) {
        List<String> paths = new ArrayList<>();
        if (start < 0 || start + HEADER_SIZE > text.length()) {
            return paths;
        }
        String key = library + "\0";
        int count =
                Math.min(numbers.getInt(start + MAGIC.length()), (text.length() - start - HEADER_SIZE) / ENTRY_SIZE);
        for (int i = 0; i < count; i++) {
            int entry = start + HEADER_SIZE + i * ENTRY_SIZE;
            int path = start + numbers.getInt(entry + 8);
            boolean forAnyProcessor = numbers.getLong(entry + 16) == 0;
            if (text.startsWith(key, start + numbers.getInt(entry + 4)) && forAnyProcessor && path >= 0) {
                int end = text.indexOf('\0', path);
                if (end > path) {
                    paths.add(new String(numbers.array(), path, end - path, UTF_8));
                }
            }
        }
        return paths;
    }
}
