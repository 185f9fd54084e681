package dev.gpuwhy.internal.live;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Steps one thread through the few instructions that our kernel uses, as NVIDIA's PTX manual defines them. */
final class PtxInterpreter {
    private static final long WORD = 0xffffffffL;

    private final List<String> lines;
    private final int[] memory;
    private final Map<String, Long> values = new HashMap<>();

    /** An address is a byte offset into the memory. */
    PtxInterpreter(String ptx, int[] memory) {
        this.memory = memory;
        lines = ptx.lines()
                .map(String::strip)
                .filter(line -> line.matches("[a-zA-Z@].*"))
                .toList();
    }

    /** The inputs are the parameters and special registers, by name. */
    void run(Map<String, Long> inputs) {
        values.clear();
        values.putAll(inputs);
        for (int at = 0; !lines.get(at).equals("ret;"); at++) {
            String[] words = lines.get(at).split("[\\s,;\\[\\]]+", -1);
            if (words[0].startsWith("@") && words[1].equals("bra")) {
                at = value(words[0].substring(1)) != 0 ? lines.indexOf(words[2] + ":") : at;
            } else if (words[0].equals("st.global.u32")) {
                memory[index(words[1])] = (int) value(words[2]);
            } else if (!words[0].endsWith(":")) {
                values.put(words[1], evaluate(words));
            }
        }
    }

    private long evaluate(String[] words) {
        return switch (words[0]) {
            case "mov.u32", "mov.b32", "ld.param.u32", "ld.param.u64", "cvta.to.global.u64" -> value(words[2]);
            case "ld.global.u32" -> memory[index(words[2])] & WORD;
            case "add.u32" -> (value(words[2]) + value(words[3])) & WORD;
            case "add.u64" -> value(words[2]) + value(words[3]);
            case "mul.wide.u32" -> value(words[2]) * value(words[3]);
            case "mul.lo.u32" -> (value(words[2]) * value(words[3])) & WORD;
            case "mul.hi.u32" -> (value(words[2]) * value(words[3])) >>> 32;
            case "mad.lo.u32" -> (value(words[2]) * value(words[3]) + value(words[4])) & WORD;
            case "xor.b32" -> value(words[2]) ^ value(words[3]);
            case "setp.ge.u32" -> value(words[2]) >= value(words[3]) ? 1 : 0;
            case "setp.lt.u32" -> value(words[2]) < value(words[3]) ? 1 : 0;
            default -> throw new AssertionError("unknown instruction " + words[0]);
        };
    }

    private int index(String address) {
        String[] parts = address.split("\\+", 2);
        return Math.toIntExact((value(parts[0]) + value(parts[1])) / Integer.BYTES);
    }

    private long value(String operand) {
        return Character.isDigit(operand.charAt(0))
                ? Long.decode(operand)
                : Objects.requireNonNull(values.get(operand), operand);
    }
}
