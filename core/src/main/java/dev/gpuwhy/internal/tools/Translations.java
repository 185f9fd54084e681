package dev.gpuwhy.internal.tools;

import dev.gpuwhy.internal.knowledge.Node;
import dev.gpuwhy.internal.language.Language;
import dev.gpuwhy.internal.language.Phrasebook;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The files in {@code translations/}, with the mistakes that fail the build. A missing or outdated text is none. */
public final class Translations {
    public static final String FOLDER = "translations/";

    /** The code pages of the legacy Windows consoles that each language must fit. */
    private static final Map<String, List<String>> CODE_PAGES =
            Map.of("ru", List.of("IBM866", "windows-1251"), "ja", List.of("windows-31j"), "zh", List.of("GBK"));

    private static final int RUSSIAN_PLURALS = 3;
    private static final Map<String, Pattern> KEPT = Map.of(
            "placeholders", Pattern.compile("\\{[a-z0-9-]+}"),
            "code spans", Pattern.compile("`[^`]*`|`"),
            "options", Pattern.compile("--[a-z]+(?:-[a-z]+)*"));

    private final Map<String, Map<String, List<String>>> byLanguage = new LinkedHashMap<>();
    private final Set<String> english = new HashSet<>();
    private final List<String> problems = new ArrayList<>();

    /** Takes the data files by their paths, and reads those that hold translations. */
    public Translations(Map<String, Object> files) {
        files.forEach((path, content) -> {
            if (path.startsWith(FOLDER)) {
                new Node(path, content).list("texts", entry -> entry).forEach(entry -> add(path, entry));
            }
        });
    }

    private void add(String path, Node entry) {
        String original = entry.text("en");
        String where = path + ": \"" + original + "\" ";
        if (!english.add(original)) {
            problems.add(where + "is there twice");
        }
        for (String tag : entry.keys()) {
            if (Language.TRANSLATED.contains(tag)) {
                List<String> forms = entry.texts(tag);
                mistakes(original, tag, forms).forEach(mistake -> problems.add(where + "in " + tag + " " + mistake));
                of(tag).put(original, forms);
            } else if (!tag.equals("en")) {
                problems.add(where + "has the unknown language `" + tag + "`");
            }
        }
    }

    private static List<String> mistakes(String original, String tag, List<String> forms) {
        List<String> mistakes = new ArrayList<>();
        if (forms.size() != 1 && !(tag.equals("ru") && forms.size() == RUSSIAN_PLURALS)) {
            mistakes.add("has " + forms.size() + " forms");
        }
        for (String form : forms) {
            if (form.isEmpty() || form.chars().anyMatch(Character::isISOControl)) {
                mistakes.add("is empty or holds a control character");
            }
            KEPT.forEach((what, pattern) -> {
                if (!all(pattern, form).equals(all(pattern, original))) {
                    mistakes.add("has the " + what + " " + all(pattern, form));
                }
            });
            for (String page : CODE_PAGES.getOrDefault(tag, List.of())) {
                Charset charset = Charset.forName(page);
                if (!new String(form.getBytes(charset), charset).equals(form)) {
                    mistakes.add("has a character that " + page + " lacks");
                }
            }
        }
        return mistakes;
    }

    private static List<String> all(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(MatchResult::group).sorted().toList();
    }

    public List<String> problems() {
        return problems;
    }

    public Phrasebook phrasebook(String tag) {
        return new Phrasebook(of(tag));
    }

    /** A line for each of the texts that lacks a language, and for each translation whose English is not among them. */
    public List<String> gaps(Set<String> texts) {
        List<String> lines = new ArrayList<>();
        for (String text : texts) {
            List<String> lacking = Language.TRANSLATED.stream()
                    .filter(tag -> !of(tag).containsKey(text))
                    .toList();
            if (!lacking.isEmpty()) {
                lines.add("missing (" + String.join(", ", lacking) + "): " + text);
            }
        }
        english.stream().filter(text -> !texts.contains(text)).sorted().forEach(text -> lines.add("outdated: " + text));
        return lines;
    }

    private Map<String, List<String>> of(String tag) {
        return byLanguage.computeIfAbsent(tag, _ -> new LinkedHashMap<>());
    }
}
