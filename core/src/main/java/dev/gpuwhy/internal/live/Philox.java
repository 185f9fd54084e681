package dev.gpuwhy.internal.live;

import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;

/** Philox4x32-10 (Salmon and others, 2011), with which the frameworks draw their first weights. */
final class Philox {
    /** A counter of four words, then a key of two. */
    static final int SEED_WORDS = 6;

    static final int RESULT_WORDS = 4;

    /** The seed and then the result, from {@code tests/kat_vectors} of Random123. */
    static final List<int[]> PUBLISHED = Stream.of(
                    "00000000 00000000 00000000 00000000 00000000 00000000 6627e8d5 e169c58d bc57ac4c 9b00dbd8",
                    "ffffffff ffffffff ffffffff ffffffff ffffffff ffffffff 408f276d 41c83b0e a20bc7c6 6d5451fd",
                    "243f6a88 85a308d3 13198a2e 03707344 a4093822 299f31d0 d16cfe09 94fdcceb 5001e420 24126ea1")
            .map(line -> Stream.of(line.split(" "))
                    .mapToInt(HexFormat::fromHexDigits)
                    .toArray())
            .toList();

    private static final int ROUNDS = 10;

    private Philox() {}

    static int[] of(int[] seed) {
        int[] words = {seed[0], seed[1], seed[2], seed[3]};
        for (int round = 0; round < ROUNDS; round++) {
            long first = 0xD2511F53L * Integer.toUnsignedLong(words[0]);
            long second = 0xCD9E8D57L * Integer.toUnsignedLong(words[2]);
            words = new int[] {
                (int) (second >>> 32) ^ words[1] ^ (seed[4] + round * 0x9E3779B9),
                (int) second,
                (int) (first >>> 32) ^ words[3] ^ (seed[5] + round * 0xBB67AE85),
                (int) first
            };
        }
        return words;
    }
}
