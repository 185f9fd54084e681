package dev.gpuwhy.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Little-endian bytes under construction. */
final class Blob {
    private final ByteBuffer buffer = ByteBuffer.allocate(1 << 18).order(ByteOrder.LITTLE_ENDIAN);

    int size() {
        return buffer.position();
    }

    Blob u16(int... values) {
        IntStream.of(values).forEach(value -> buffer.putShort((short) value));
        return this;
    }

    Blob u32(int... values) {
        IntStream.of(values).forEach(buffer::putInt);
        return this;
    }

    Blob u64(long... values) {
        Arrays.stream(values).forEach(buffer::putLong);
        return this;
    }

    Blob zeros(int count) {
        return bytes(new byte[count]);
    }

    Blob bytes(byte[] bytes) {
        buffer.put(bytes);
        return this;
    }

    /** Returns where the text starts. */
    int text(String text) {
        int start = size();
        bytes(text.getBytes(ISO_8859_1)).zeros(1);
        return start;
    }

    /** Returns the aligned position. */
    int align() {
        return zeros(-size() & 7).size();
    }

    void overwrite(int position, Blob other) {
        buffer.put(position, other.toArray());
    }

    byte[] toArray() {
        return Arrays.copyOf(buffer.array(), size());
    }
}
