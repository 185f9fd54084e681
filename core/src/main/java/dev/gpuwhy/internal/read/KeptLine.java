package dev.gpuwhy.internal.read;

import dev.gpuwhy.internal.report.Excerpt;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.List;

/** As much of one line as is shown: its start or, where a progress bar redrew it, its last frames. */
final class KeptLine {
    private static final int MOST_BYTES = 2 << 10;
    private static final int MOST_FRAMES = 4;
    private static final int LONGEST_WORD = 256;

    private byte[] bytes = new byte[0];
    private int length;
    private long number;
    private boolean lostStart;
    private boolean lostEnd;
    private boolean frameEnded;

    void restart(long newNumber) {
        number = newNumber;
        length = 0;
        lostStart = false;
        lostEnd = false;
        frameEnded = false;
    }

    long number() {
        return number;
    }

    void append(byte[] source, int from, int to) {
        if (!lostEnd && length + to - from <= MOST_BYTES) {
            keep(source, from, to);
            return;
        }
        frameEnded |= !lostEnd && length > 0 && bytes[length - 1] == '\r';
        for (int start = from, end; start < to; start = end + 1) {
            end = ByteSearch.indexOf(source, start, to, '\r');
            if (frameEnded && end > start) {
                restart(number);
                lostStart = true;
            }
            int room = MOST_BYTES - length;
            lostEnd |= end - start > room;
            keep(source, start, Math.min(end, start + room));
            frameEnded = end < to;
        }
    }

    private void keep(byte[] source, int from, int to) {
        if (bytes.length == 0) {
            bytes = new byte[MOST_BYTES];
        }
        System.arraycopy(source, from, bytes, length, to - from);
        length += to - from;
    }

    KeptLine copy() {
        KeptLine copy = new KeptLine();
        copy.bytes = Arrays.copyOf(bytes, length);
        copy.length = length;
        copy.number = number;
        copy.lostStart = lostStart;
        copy.lostEnd = lostEnd;
        return copy;
    }

    /** A cut falls between words where it can, since half a secret is not recognised as one, and never in a character. */
    void writeTo(ByteArrayOutputStream out) {
        int end = length;
        if (lostEnd) {
            int space = ByteSearch.lastIndexOfEither(bytes, length - LONGEST_WORD, length, ' ', '\t');
            end = space >= length - LONGEST_WORD ? space : length - 1;
            while (end > length - 4 && (bytes[end] & 0xc0) == 0x80) {
                end--;
            }
        }
        out.write(bytes, 0, end);
        out.write('\n');
    }

    Excerpt.Line shown(String decoded) {
        List<String> frames = decoded.lines().filter(frame -> !frame.isBlank()).toList();
        int dropped = Math.max(0, frames.size() - MOST_FRAMES);
        return new Excerpt.Line(
                number,
                String.join("\n", frames.subList(dropped, frames.size())).stripTrailing(),
                lostStart || lostEnd || dropped > 0);
    }
}
