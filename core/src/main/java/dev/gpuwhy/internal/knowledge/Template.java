package dev.gpuwhy.internal.knowledge;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Text with {@code {name}} where one of the user's own figures goes. */
public record Template(String source) {
    private static final Pattern PLACEHOLDER = Pattern.compile("(?<!\\$)\\{([a-z][a-z-]*)}");

    /** Stands for an opening brace. */
    private static final String BRACE = "brace";

    /** The source of a template that gives exactly this text. */
    public static String verbatim(String text) {
        return PLACEHOLDER.matcher(text).replaceAll("{" + BRACE + "}$1}");
    }

    static Template read(Node node) {
        return new Template(node.text().stripTrailing());
    }

    public List<String> names() {
        List<String> names = new ArrayList<>();
        for (Matcher match = PLACEHOLDER.matcher(source); match.find(); ) {
            names.add(match.group(1));
        }
        names.removeIf(BRACE::equals);
        return names;
    }

    /** Empty if a figure is not known. */
    public Optional<String> fill(Function<String, Optional<String>> figures) {
        StringBuilder filled = new StringBuilder();
        int copied = 0;
        for (Matcher match = PLACEHOLDER.matcher(source); match.find(); copied = match.end()) {
            Optional<String> figure = match.group(1).equals(BRACE) ? Optional.of("{") : figures.apply(match.group(1));
            if (figure.isEmpty()) {
                return Optional.empty();
            }
            filled.append(source, copied, match.start()).append(figure.get());
        }
        return Optional.of(filled.append(source, copied, source.length()).toString());
    }
}
