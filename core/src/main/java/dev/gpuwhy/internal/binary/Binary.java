package dev.gpuwhy.internal.binary;

import dev.gpuwhy.internal.facts.GpuCode;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** A native library or program. Its parts are read when they are asked for. */
public sealed interface Binary permits ElfFile, PeFile {
    /** The name that it was built under, which renaming the file does not change. */
    Optional<String> ownName() throws IOException;

    /** The libraries without which it cannot be loaded. */
    List<String> needed() throws IOException;

    boolean exports(String symbol) throws IOException;

    /** The address of an exported symbol, in a file whose code is x86-64. */
    OptionalLong function(String name) throws IOException;

    /** Up to so many bytes at an address; none where the file holds nothing for it. */
    byte[] bytesAt(long address, int length) throws IOException;

    GpuCode gpuCode() throws IOException;
}
