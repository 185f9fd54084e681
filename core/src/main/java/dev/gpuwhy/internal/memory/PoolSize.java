package dev.gpuwhy.internal.memory;

import dev.gpuwhy.internal.facts.Size;
import dev.gpuwhy.internal.knowledge.FrameworkTable;
import dev.gpuwhy.internal.reason.PoolRules;
import dev.gpuwhy.internal.report.MemoryReport.Card;
import java.util.Optional;

/**
 * The pool that a framework takes.
 *
 * @param onDemand whether the size is only a ceiling
 * @param subject what decides the size, as a headline names it
 * @param rule how the size comes about
 */
record PoolSize(Size size, boolean onDemand, String subject, String rule) {
    private static final String DEFAULT = "the default pool";

    /** Empty where neither a framework nor a cap says how large the pool is. */
    static Optional<PoolSize> of(Card card, Optional<Framework> framework, PoolSetting setting) {
        boolean onDemand = setting.growth()
                || framework
                        .filter(named -> named.id().equals(Framework.PYTORCH))
                        .isPresent();
        boolean ofFree = framework.filter(Framework::takesFractionOfFree).isPresent();
        return setting.limit()
                .map(limit -> new PoolSize(
                        limit, onDemand, "a limit of " + limit, "A limit is taken as it is, and holds nothing back."))
                .or(() -> setting.fraction()
                        .map(fraction ->
                                share(card, fraction, ofFree, onDemand, "a fraction of " + PoolRules.spelt(fraction))))
                .or(() -> framework.map(named -> byDefault(card, named, onDemand)));
    }

    private static PoolSize share(Card card, double fraction, boolean ofFree, boolean onDemand, String subject) {
        Size base = ofFree ? card.free() : card.total();
        return new PoolSize(
                base.times(fraction),
                onDemand,
                subject,
                "The pool is " + PoolRules.spelt(fraction) + " of "
                        + (ofFree ? "the " + base + " that are free" : "the whole " + base + ", not of what is free")
                        + ", and holds nothing back.");
    }

    private static PoolSize byDefault(Card card, Framework framework, boolean onDemand) {
        return switch (framework.id()) {
            case FrameworkTable.TENSORFLOW -> {
                Size margin = PoolRules.margin(card.free(), framework.release(), card.capability())
                        .orElseGet(() -> PoolRules.libraryNeed(card.capability()));
                yield new PoolSize(
                        card.free().minus(margin),
                        onDemand,
                        DEFAULT,
                        "By default the pool is all that is free but " + margin + ".");
            }
            // JAX's manual changed from 0.9 to 0.75 in July 2023.
            case Framework.JAX ->
                share(
                        card,
                        framework.isBefore(Framework.JAX, "0.4.14") ? 0.9 : 0.75,
                        framework.takesFractionOfFree(),
                        onDemand,
                        DEFAULT);
            default ->
                new PoolSize(
                        card.free(), true, DEFAULT, "PyTorch takes memory as it needs it, and keeps what it frees.");
        };
    }
}
