package dev.gpuwhy.internal.render;

import dev.gpuwhy.internal.facts.Size;
import dev.gpuwhy.internal.language.Language;
import dev.gpuwhy.internal.report.MemoryReport.Segment;
import dev.gpuwhy.internal.report.MemoryReport.Use;
import java.util.List;

/** Draws a card in ASCII: a capital for what a use takes at least, and a small letter for what it may take. */
final class CardBar {
    private CardBar() {}

    static String key(Language language) {
        return language.say("Capitals are the least that a part takes, and small letters what it may take besides.");
    }

    static char letter(Use use) {
        return switch (use) {
            case OTHER_PROCESSES -> 'O';
            case CONTEXT -> 'C';
            case LIBRARY_HANDLES -> 'H';
            case POOL -> 'P';
            case TENSORS -> 'T';
            case LIBRARY_WORKSPACES -> 'W';
            case ALLOCATOR_SLACK -> 'A';
            case SPARE -> '.';
        };
    }

    /** The brackets are the card's ends, so what does not fit runs past the second. */
    static String draw(List<Segment> segments, Size total, int width) {
        List<Segment> uses =
                segments.stream().filter(segment -> segment.use() != Use.SPARE).toList();
        double asked = uses.stream()
                .mapToDouble(segment -> (double) segment.size().high().bytes())
                .sum();
        int cells = width - 2;
        double cell = Math.max(asked, (double) total.bytes()) / cells;
        StringBuilder bar = new StringBuilder();
        double before = 0;
        for (Segment segment : uses) {
            char letter = letter(segment.use());
            double low = (double) segment.size().low().bytes();
            extend(bar, letter, (before + low) / cell, low > 0);
            before += (double) segment.size().high().bytes();
            extend(bar, Character.toLowerCase(letter), before / cell, false);
        }
        int end = asked > (double) total.bytes() ? (int) Math.round((double) total.bytes() / cell) : cells;
        extend(bar, letter(Use.SPARE), end, false);
        bar.setLength(Math.min(bar.length(), cells));
        return "[" + bar.insert(Math.min(end, bar.length()), ']');
    }

    private static void extend(StringBuilder bar, char letter, double end, boolean mustShow) {
        bar.repeat(letter, Math.max(mustShow ? 1 : 0, (int) Math.round(end) - bar.length()));
    }
}
