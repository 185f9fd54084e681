package dev.gpuwhy.internal.binary;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Reads a compressed entry by position without unpacking it to disk. A stream only goes forward, so several are kept
 * open, and each read continues the one that is nearest behind it.
 */
final class ArchivedSource implements Bytes.Source {
    private static final int MOST_STREAMS = 4;
    private static final int BLOCK = 1 << 16;
    /** Holds the header, and in most libraries the symbols and their names too. */
    private static final int HEAD_BLOCKS = 16;

    private static final int BLOCKS_KEPT = 48;

    private static final class Cursor {
        final InputStream stream;
        long nextBlock;

        Cursor(InputStream stream) {
            this.stream = stream;
        }
    }

    private final Path entry;
    private final Archive archive;
    private final List<Cursor> cursors = new ArrayList<>();
    private final Map<Long, byte[]> blocks = new LinkedHashMap<>();

    ArchivedSource(Path entry, Archive archive) {
        this.entry = entry;
        this.archive = archive;
    }

    @Override
    public void read(long position, byte[] buffer) throws IOException {
        byte[] block = block(position / BLOCK);
        int start = (int) (position % BLOCK);
        if (start + buffer.length > block.length) {
            throw new DamagedFileException("it is shorter than the archive says");
        }
        System.arraycopy(block, start, buffer, 0, buffer.length);
    }

    private byte[] block(long wanted) throws IOException {
        byte[] block = blocks.get(wanted);
        if (block != null) {
            return block;
        }
        Cursor cursor = cursorBefore(wanted);
        do {
            archive.spend(BLOCK);
            block = cursor.stream.readNBytes(BLOCK);
            // The blocks just before are kept too, since the names of the sections precede their table.
            if (cursor.nextBlock < HEAD_BLOCKS || wanted - cursor.nextBlock < 2) {
                keep(cursor.nextBlock, block);
            }
        } while (cursor.nextBlock++ < wanted && block.length == BLOCK);
        return cursor.nextBlock > wanted ? block : new byte[0];
    }

    private void keep(long number, byte[] block) {
        blocks.put(number, block);
        if (blocks.size() > BLOCKS_KEPT) {
            blocks.keySet().stream()
                    .filter(kept -> kept >= HEAD_BLOCKS)
                    .findFirst()
                    .ifPresent(blocks::remove);
        }
    }

    private Cursor cursorBefore(long wanted) throws IOException {
        Optional<Cursor> nearest = cursors.stream()
                .filter(cursor -> cursor.nextBlock <= wanted)
                .max(Comparator.comparingLong(cursor -> cursor.nextBlock));
        if (nearest.isPresent()) {
            return nearest.get();
        }
        if (cursors.size() == MOST_STREAMS) {
            cursors.removeFirst().stream.close();
        }
        cursors.add(new Cursor(Files.newInputStream(entry)));
        return cursors.getLast();
    }

    @Override
    public void close() throws IOException {
        for (Cursor cursor : cursors) {
            cursor.stream.close();
        }
    }
}
