package dev.gpuwhy.internal.render;

import dev.gpuwhy.internal.facts.Event;
import dev.gpuwhy.internal.facts.FactKey;
import dev.gpuwhy.internal.facts.Facts;
import dev.gpuwhy.internal.facts.Origin;
import dev.gpuwhy.internal.facts.Size;
import dev.gpuwhy.internal.knowledge.FrameworkTable;
import dev.gpuwhy.internal.language.Language;
import dev.gpuwhy.internal.reason.PoolRules;
import dev.gpuwhy.internal.render.HtmlBar.Part;
import dev.gpuwhy.internal.report.MemoryReport.Use;
import dev.gpuwhy.internal.report.Report;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** The memory bar of a log. It holds the log's own figures and what follows from them, and no guess. */
final class LoggedMemory {
    /** Figures are printed rounded, so their sum may pass the total a little. */
    private static final double ROUNDING = 1.01;

    private final Report report;
    private final Facts facts;
    private final Language language;

    LoggedMemory(Report report, Language language) {
        this.report = report;
        this.language = language;
        facts = report.facts().known();
    }

    /** Empty where memory is not what failed, or where the figures are missing or contradict each other. */
    Optional<HtmlBar> bar() {
        if (report.facts().survey() != null || !report.cause().startsWith("gpu-memory")) {
            return Optional.empty();
        }
        Origin cause = report.findings().getFirst().causeLine().origin();
        return facts.timeline().stating("allocated").stream()
                .filter(event -> event.line() == cause.line()
                        && event.origin().part() == cause.part()
                        && Objects.equals(event.origin().file(), cause.file()))
                .findFirst()
                .flatMap(this::atFailure)
                .or(this::insidePool)
                .or(this::atStart);
    }

    private Optional<HtmlBar> atFailure(Event failure) {
        Size total = failure.size("total").orElse(Size.ZERO);
        Size allocated = failure.size("allocated").orElse(Size.ZERO);
        Size reserved = failure.size("reserved")
                .orElse(allocated.plus(failure.size("unused").orElse(Size.ZERO)))
                .max(allocated);
        Optional<Size> free = failure.size("free");
        if (free.isEmpty() || reserved.plus(free.get()).exceeds(total.times(ROUNDING))) {
            return Optional.empty();
        }
        Size used = total.minus(free.get());
        Optional<Size> own = failure.size("own").filter(size -> !reserved.exceeds(size) && !size.exceeds(used));
        List<Part> parts = new ArrayList<>();
        if (own.isPresent()) {
            parts.add(new Part(Use.OTHER_PROCESSES, language.say("other processes"), used.minus(own.get())));
            parts.add(new Part(
                    Use.CONTEXT,
                    language.say("this process, outside its pool"),
                    own.get().minus(reserved)));
        } else {
            parts.add(new Part(
                    Use.OTHER_PROCESSES, language.say("other processes and CUDA itself"), used.minus(reserved)));
        }
        parts.add(new Part(Use.TENSORS, language.say("tensors"), allocated));
        parts.add(new Part(Use.ALLOCATOR_SLACK, language.say("reserved but unused"), reserved.minus(allocated)));
        parts.add(new Part(Use.SPARE, language.say("free"), free.get()));
        return bar(language.say("The card's {0} at the failure", total), total, parts, failure.size("requested"));
    }

    /** TensorFlow's allocator prints its own limit and use. With several such reports, it is open which one failed. */
    private Optional<HtmlBar> insidePool() {
        Optional<Size> limit = only("pool-limit");
        return only("pool-in-use")
                .filter(used -> limit.isPresent() && !used.exceeds(limit.get()))
                .flatMap(used -> bar(
                        language.say("The pool's {0} at the failure", limit.orElseThrow()),
                        limit.orElseThrow(),
                        List.of(
                                new Part(Use.TENSORS, language.say("tensors"), used),
                                new Part(
                                        Use.SPARE,
                                        language.say("free"),
                                        limit.orElseThrow().minus(used))),
                        only("requested")));
    }

    private Optional<Size> only(String figure) {
        List<Size> sizes = facts.timeline().stating(figure).stream()
                .flatMap(event -> event.size(figure).stream())
                .distinct()
                .toList();
        return sizes.size() == 1 ? Optional.of(sizes.getFirst()) : Optional.empty();
    }

    /** Without the pool, a card that was free at the start would seem to contradict the verdict. */
    private Optional<HtmlBar> atStart() {
        Size total = facts.value(FactKey.TOTAL).orElse(Size.ZERO);
        Optional<Size> stated = facts.value(FactKey.FREE_AT_START).filter(size -> !size.exceeds(total));
        if (stated.isEmpty()) {
            return Optional.empty();
        }
        Size free = stated.get();
        Optional<Part> pool = facts.value(FactKey.POOL)
                .filter(size -> !size.exceeds(free))
                .map(size -> new Part(Use.POOL, language.say("pool"), size))
                .or(() -> report.cause().equals("gpu-memory-no-headroom")
                        ? cappedPool(total).or(() -> defaultPool(free))
                        : Optional.empty());
        if (pool.isEmpty() && !report.cause().equals("gpu-memory-held-elsewhere")) {
            return Optional.empty();
        }
        List<Part> parts = new ArrayList<>();
        parts.add(new Part(Use.OTHER_PROCESSES, language.say("other processes and CUDA itself"), total.minus(free)));
        pool.ifPresent(parts::add);
        Size left = free.minus(pool.map(part -> part.size().high()).orElse(Size.ZERO));
        parts.add(new Part(Use.SPARE, language.say("free"), left));
        return bar(language.say("The card's {0} at the start", total), total, parts, Optional.empty());
    }

    /** Of several fractions that the text mentions, the largest is the one that leaves too little. */
    private Optional<Part> cappedPool(Size total) {
        return facts.value(FactKey.FRACTIONS).orElse(List.of()).stream()
                .max(Comparator.naturalOrder())
                .map(fraction -> new Part(
                        Use.POOL,
                        language.say("pool, at a fraction of {0}", PoolRules.spelt(fraction)),
                        total.times(fraction)));
    }

    /** What TensorFlow takes when nothing caps it, where every release that fits the log agrees. */
    private Optional<Part> defaultPool(Size free) {
        if (!facts.is(FactKey.FRAMEWORK, FrameworkTable.TENSORFLOW)) {
            return Optional.empty();
        }
        List<Optional<Size>> margins = facts.value(FactKey.RELEASES).orElse(List.of()).stream()
                .map(release -> PoolRules.margin(free, release, facts.value(FactKey.CAPABILITY)))
                .distinct()
                .toList();
        return margins.size() == 1
                ? margins.getFirst()
                        .map(margin -> new Part(
                                Use.POOL, language.say("pool, by TensorFlow's default rule"), free.minus(margin)))
                : Optional.empty();
    }

    private static Optional<HtmlBar> bar(String caption, Size total, List<Part> parts, Optional<Size> requested) {
        List<Part> present = parts.stream()
                .filter(part -> part.use() == Use.SPARE || part.size().high().exceeds(Size.ZERO))
                .toList();
        return total.exceeds(Size.ZERO)
                ? Optional.of(new HtmlBar(caption, Optional.of(total), present, requested))
                : Optional.empty();
    }
}
