package dev.gpuwhy.internal.memory;

import dev.gpuwhy.internal.report.MemoryReport.Card;
import java.util.List;
import java.util.Optional;

/**
 * Where a job would run.
 *
 * @param notes what was assumed of the card
 */
public record Situation(
        Optional<Card> card, String os, Optional<Framework> framework, PoolSetting setting, List<String> notes) {}
