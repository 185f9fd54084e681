package dev.gpuwhy.internal.facts;

import org.jspecify.annotations.Nullable;

/**
 * Where a message stands and who printed it.
 *
 * @param file set only where one report covers several files
 * @param line counted from 1 in the user's file
 * @param part counts the messages of a line that lost its breaks, from 0
 * @param time microseconds into the year, which is all that many loggers print
 */
public record Origin(
        @Nullable String file,
        long line,
        int part,
        @Nullable Integer rank,
        @Nullable String host,
        @Nullable Long time) {

    /** Of something that a probe saw and no log holds. It has line 0, and its topic in place of a file. */
    public static Origin ofProbe(String topic, int number) {
        return new Origin(topic, 0, number, null, null, null);
    }

    public boolean isProbe() {
        return line == 0;
    }

    public Origin movedOn(long lines, int parts) {
        return new Origin(file, line + lines, part + parts, rank, host, time);
    }
}
