package dev.gpuwhy.internal.language;

/** The language that people are addressed in. A text is looked up by its English, so one that has changed stays English. */
public final class Language {
    public static final Language ENGLISH = new Language("en");

    private final String tag;

    private Language(String tag) {
        this.tag = tag;
    }

    /** As HTML's {@code lang} takes it. */
    public String tag() {
        return tag;
    }

    /** The text in this language, with {@code {0}}, {@code {1}} and so on replaced by the values. */
    public String say(String english, Object... values) {
        StringBuilder said = new StringBuilder();
        for (int i = 0; i < english.length(); i++) {
            int slot = english.startsWith("{", i) && english.startsWith("}", i + 2) ? english.charAt(i + 1) - '0' : -1;
            if (slot >= 0 && slot < values.length) {
                said.append(values[slot]);
                i += 2;
            } else {
                said.append(english.charAt(i));
            }
        }
        return said.toString();
    }
}
