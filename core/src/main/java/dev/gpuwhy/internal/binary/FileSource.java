package dev.gpuwhy.internal.binary;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;

/** Reads by position rather than by mapping, so that a file that shrinks under us is an error and not a crash. */
record FileSource(FileChannel channel) implements Bytes.Source {
    @Override
    public void read(long position, byte[] buffer) throws IOException {

        for (ByteBuffer view = ByteBuffer.wrap(buffer); view.hasRemaining(); ) {
            if (channel.read(view, position + view.position()) < 0) {
                throw new DamagedFileException("it became shorter while it was being read");
            }
        }
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
