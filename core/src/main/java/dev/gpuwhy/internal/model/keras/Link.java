package dev.gpuwhy.internal.model.keras;

import dev.gpuwhy.internal.model.Config;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A reference to one output of one call of a layer. Keras 2 writes it as {@code [layer, call, output, keywords]}, and
 * Keras 3 as an object that also records the shape.
 */
record Link(String layer, long call, long output, Config shape) {
    private static final int PARTS = 3;

    /** The arguments of one of a layer's {@code inbound_nodes}. */
    static Arguments<Link> arguments(Config node) {
        Config keywords = node.get("kwargs");
        if (node.isList()) {
            Config first = isReference(node.items()) || node.items().isEmpty()
                    ? node
                    : node.items().getFirst();
            keywords = isReference(first.items()) ? first.items().getLast() : keywords;
        }
        Map<String, Link> named = new LinkedHashMap<>();
        for (String key : keywords.keys()) {
            // Masks are small, and come from operations of their own.
            List<Link> links = key.contains("mask") ? List.of() : within(keywords.get(key));
            for (int i = 0; i < links.size(); i++) {
                named.put(i == 0 ? key : key + i, links.get(i));
            }
        }
        return new Arguments<>(within(node.get("args").or(node)), named);
    }

    /** Every reference in a nest of lists and objects. */
    static List<Link> within(Config nest) {
        List<Link> links = new ArrayList<>();
        collect(nest, nest.get("shape"), links);
        return links;
    }

    private static void collect(Config nest, Config shape, List<Link> links) {
        if (nest.get("keras_history").exists()) {
            collect(nest.get("keras_history"), nest.get("shape"), links);
        } else if (!nest.isList()) {
            nest.keys().forEach(key -> collect(nest.get(key), shape, links));
        } else if (!isReference(nest.items())) {
            nest.items().forEach(item -> collect(item, shape, links));
        } else {
            List<Config> parts = nest.items();
            String layer = parts.getFirst().text().orElseThrow();
            if (!layer.equals("_CONSTANT_VALUE")) {
                links.add(new Link(layer, parts.get(1).integer(), parts.get(2).integer(), shape));
            }
        }
    }

    private static boolean isReference(List<Config> parts) {
        return parts.size() >= PARTS
                && parts.get(0).text().isPresent()
                && parts.get(1).isNumber();
    }
}
