package dev.gpuwhy.internal.render;

import dev.gpuwhy.internal.facts.Ids;
import java.util.List;

/**
 * The box that an answer starts with.
 *
 * @param badges ids and short words, shown above the headline
 * @param source what was examined, or empty
 */
record HtmlVerdict(Tone tone, List<String> badges, String headline, String source, List<String> facts) {
    /** Shown by a colour and a sign. */
    enum Tone {
        GOOD,
        CAUTION,
        BAD,
        NEUTRAL
    }

    HtmlVerdict(Tone tone, String headline) {
        this(tone, List.of(), headline, "", List.of());
    }

    void write(Html html) {
        html.open("header", "class", "verdict " + Ids.of(tone));
        if (!badges.isEmpty()) {
            html.open("p", "class", "badges");
            badges.forEach(badge -> html.element("span", badge).text(" "));
            html.close("p");
        }
        html.open("h2", "tabindex", "-1").prose(headline).close("h2");
        if (!source.isEmpty() || !facts.isEmpty()) {
            html.open("ul", "class", "facts");
            if (!source.isEmpty()) {
                html.element("li", source, "class", "source");
            }
            facts.forEach(fact -> html.element("li", fact));
            html.close("ul");
        }
        html.close("header");
    }
}
