package dev.gpuwhy.internal.language;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads the names of locales, and the variables that choose one. */
public final class Locales {
    private static final Set<String> TRADITIONAL_CHINESE = Set.of("hant", "tw", "hk", "mo");
    private static final Set<String> UNTRANSLATED = Set.of("c", "posix");

    private Locales() {}

    /**
     * The first of {@code LC_ALL}, {@code LC_MESSAGES} and {@code LANG} that is set names the locale. As in GNU gettext,
     * the list in {@code LANGUAGE} goes before it, unless that locale is C.
     *
     * @param system the locale where no variable names one: the display language on Windows, and elsewhere C
     */
    public static Language choose(Map<String, String> environment, String system) {
        String locale = Stream.of("LC_ALL", "LC_MESSAGES", "LANG")
                .map(name -> environment.getOrDefault(name, ""))
                .filter(value -> !value.isEmpty())
                .findFirst()
                .orElse(system);
        if (UNTRANSLATED.contains(parts(locale).getFirst())) {
            return Language.ENGLISH;
        }
        for (String wanted : (environment.getOrDefault("LANGUAGE", "") + ":" + locale).split(":", -1)) {
            Optional<Language> language = Language.named(wanted);
            if (language.isPresent()) {
                return language.get();
            }
        }
        return Language.ENGLISH;
    }

    /** Traditional Chinese has a tag of its own, since the translation is in Simplified. */
    static String tagOf(String locale) {
        List<String> parts = parts(locale);
        boolean traditional = parts.getFirst().equals("zh")
                && !parts.contains("hans")
                && parts.stream().anyMatch(TRADITIONAL_CHINESE::contains);
        return traditional ? "zh-Hant" : UNTRANSLATED.contains(parts.getFirst()) ? "en" : parts.getFirst();
    }

    private static List<String> parts(String locale) {
        return List.of(locale.toLowerCase(Locale.ROOT)
                .replace('-', '_')
                .replace('.', '_')
                .replace('@', '_')
                .split("_", -1));
    }
}
