package dev.gpuwhy.internal.knowledge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The data files packed into one resource at build time. Parsing YAML on every start would take longer than the
 * diagnosis; here a file is decoded only when it is asked for. The layout is private to one build.
 */
public final class Bundle {
    public static final String RESOURCE = "dev/gpuwhy/internal/knowledge/knowledge.bin";

    private static final byte TEXT = 0;
    private static final byte LIST = 1;
    private static final byte MAP = 2;

    private final byte[] bytes;
    private final Map<String, Integer> offsets = new LinkedHashMap<>();

    public Bundle(byte[] bytes) {
        this.bytes = bytes;
        ByteBuffer buffer = ByteBuffer.wrap(bytes);
        while (buffer.hasRemaining()) {
            String path = decode(buffer).toString();
            int length = buffer.getInt();
            offsets.put(path, buffer.position());
            buffer.position(buffer.position() + length);
        }
    }

    /** Packs trees of strings, lists and maps, keyed by their file's path. */
    public static byte[] pack(Map<String, Object> files) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(packed);
        for (Map.Entry<String, Object> file : files.entrySet()) {
            ByteArrayOutputStream content = new ByteArrayOutputStream();
            encode(file.getValue(), new DataOutputStream(content));
            encode(file.getKey(), out);
            out.writeInt(content.size());
            content.writeTo(out);
        }
        return packed.toByteArray();
    }

    Bundle with(Map<String, Object> files) {
        try {
            byte[] more = pack(files);
            return new Bundle(ByteBuffer.allocate(bytes.length + more.length)
                    .put(bytes)
                    .put(more)
                    .array());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Node file(String path) {
        int offset = Objects.requireNonNull(offsets.get(path), path);
        return new Node(path, decode(ByteBuffer.wrap(bytes).position(offset)));
    }

    List<Node> folder(String prefix) {
        List<Node> files = new ArrayList<>();
        for (String path : offsets.keySet()) {
            if (path.startsWith(prefix)) {
                files.add(file(path));
            }
        }
        return files;
    }

    private static void encode(Object value, DataOutputStream out) throws IOException {
        if (value instanceof Map<?, ?> map) {
            out.writeByte(MAP);
            out.writeInt(map.size());
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                encode(entry.getKey(), out);
                encode(entry.getValue(), out);
            }
        } else if (value instanceof List<?> list) {
            out.writeByte(LIST);
            out.writeInt(list.size());
            for (Object item : list) {
                encode(item, out);
            }
        } else {
            byte[] text = value.toString().getBytes(UTF_8);
            out.writeByte(TEXT);
            out.writeInt(text.length);
            out.write(text);
        }
    }

    private Object decode(ByteBuffer buffer) {
        byte type = buffer.get();
        int size = buffer.getInt();
        if (type == TEXT) {
            int start = buffer.position();
            buffer.position(start + size);
            return new String(bytes, start, size, UTF_8);
        }
        if (type == LIST) {
            List<Object> list = new ArrayList<>(size);
            for (int i = 0; i < size; i++) {
                list.add(decode(buffer));
            }
            return list;
        }
        Map<Object, Object> map = new LinkedHashMap<>();
        for (int i = 0; i < size; i++) {
            map.put(decode(buffer), decode(buffer));
        }
        return map;
    }
}
