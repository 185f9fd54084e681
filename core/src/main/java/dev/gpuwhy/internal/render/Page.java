package dev.gpuwhy.internal.render;

import dev.gpuwhy.internal.language.Language;
import java.io.PrintWriter;

/** Wraps and colours terminal text. Everything printed passes through {@link SafeText}. */
public final class Page {
    /** SGR codes. */
    enum Style {
        PLAIN(""),
        BOLD("1"),
        DIM("2"),
        ERROR("1;31"),
        GOOD("1;32"),
        CAUTION("1;33"),
        CODE("36");

        private final String code;

        Style(String code) {
            this.code = code;
        }
    }

    private final PrintWriter out;
    private final boolean colour;
    final int width;
    final Language language;

    public Page(PrintWriter out, int width, boolean colour, Language language) {
        this.language = language;
        this.out = out;
        this.width = width;
        this.colour = colour;
    }

    void blank() {
        out.println();
    }

    /** One line, never wrapped. */
    void line(Style labelStyle, String label, Style style, String text) {
        out.println(styled(labelStyle, label) + styled(style, text));
    }

    void paragraph(int indent, Style style, String text) {
        wrapped(Style.PLAIN, " ".repeat(indent), indent, style, text);
    }

    /** A label, then text that goes on at the given indentation. A command in backticks is not broken. */
    void wrapped(Style labelStyle, String label, int indent, Style style, String text) {
        String lead = label;
        for (int start = 0; start < text.length(); lead = " ".repeat(indent)) {
            int end = breakAt(text, start, start + width - lead.length());
            line(start == 0 ? labelStyle : Style.PLAIN, lead, style, text.substring(start, end));
            start = end + 1;
        }
    }

    private static int breakAt(String text, int start, int limit) {
        if (text.length() <= limit) {
            return text.length();
        }
        int lastSpace = -1;
        boolean inCode = false;
        for (int i = start; i < text.length() && (i <= limit || lastSpace < 0); i++) {
            inCode ^= text.charAt(i) == '`';
            lastSpace = text.charAt(i) == ' ' && !inCode ? i : lastSpace;
        }
        return lastSpace < 0 ? text.length() : lastSpace;
    }

    void flush() {
        out.flush();
    }

    private String styled(Style style, String text) {
        String safe = SafeText.of(text);
        return colour && style != Style.PLAIN && !safe.isBlank() ? "\033[" + style.code + "m" + safe + "\033[0m" : safe;
    }
}
