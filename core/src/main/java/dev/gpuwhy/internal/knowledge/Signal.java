package dev.gpuwhy.internal.knowledge;

import dev.gpuwhy.internal.facts.EventKind;
import java.util.List;
import java.util.Set;

/**
 * One thing that programs report, in all its wordings.
 *
 * @param note shown beside the line: why it is harmless, or how it relates to a failure
 * @param overrides signals that do not count in a message that has this one
 * @param states the figures of a signal that a probe raises, and that so has no wording
 */
public record Signal(
        String id,
        EventKind kind,
        String note,
        List<String> overrides,
        List<Signature> signatures,
        List<String> states) {
    private static final Set<String> KEYS = Set.of("id", "kind", "note", "overrides", "match", "states");

    static Signal read(Node node) {
        node.allowOnly(KEYS);
        return read(node.text("id"), node);
    }

    static Signal read(String id, Node node) {
        return new Signal(
                id,
                node.constant("kind", EventKind.class).orElse(EventKind.ERROR),
                node.findText("note").orElse(""),
                node.texts("overrides"),
                node.list("match", Signature::read),
                node.texts("states"));
    }
}
