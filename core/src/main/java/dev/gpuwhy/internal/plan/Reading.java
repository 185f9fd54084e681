package dev.gpuwhy.internal.plan;

import java.util.List;

/** Reads a requirement as its author meant it where pip would not, and notes each time that it does. */
record Reading(Releases releases, List<String> notes) {
    Requirement of(Requirement requirement) {
        return Product.named(requirement.name())
                .map(product -> of(product, requirement))
                .orElse(requirement);
    }

    private Requirement of(Product product, Requirement requirement) {
        if (requirement.name().equals("onnxruntime")) {
            notes.add("`onnxruntime` is the CPU build, so this is for `onnxruntime-gpu`; the two overwrite each other");
        }
        String tag = requirement.localTag();
        if (!tag.isEmpty() && !tag.matches("cu\\d+")) {
            notes.add("`" + requirement + "` names a build without CUDA, so only its version is kept");
        }
        if (requirement.bounds().matches("==[\\d.]+(?:a|b|rc|dev).*")) {
            notes.add("the tables hold no pre-releases, so `" + requirement + "` is read as its final release");
        }
        boolean namesSeries = requirement.bounds().matches("==\\d+(?:\\.\\d+)?");
        if (namesSeries && !exists(product, requirement)) {
            Requirement series = requirement.withBounds(requirement.bounds() + ".*");
            if (exists(product, series)) {
                notes.add("there is no release `" + requirement + "`, so it is read as `" + series + "`");
                return series;
            }
        }
        return requirement;
    }

    private boolean exists(Product product, Requirement requirement) {
        Range range = requirement.range();
        return releases.of(product, false).stream().anyMatch(build -> range.contains(build.version()));
    }
}
