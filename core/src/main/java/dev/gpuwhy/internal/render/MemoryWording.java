package dev.gpuwhy.internal.render;

import dev.gpuwhy.internal.facts.Ids;
import dev.gpuwhy.internal.facts.Size;
import dev.gpuwhy.internal.model.Estimate;
import dev.gpuwhy.internal.model.Workload;
import dev.gpuwhy.internal.model.trace.Footprint.Share;
import dev.gpuwhy.internal.model.trace.Part;
import dev.gpuwhy.internal.reason.PoolRules;
import dev.gpuwhy.internal.report.MemoryReport;
import dev.gpuwhy.internal.report.MemoryReport.Card;
import dev.gpuwhy.internal.report.MemoryReport.Segment;
import dev.gpuwhy.internal.report.MemoryReport.Tensors;
import dev.gpuwhy.internal.report.MemoryReport.Use;
import dev.gpuwhy.internal.snapshot.Gpu;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The phrases and table rows that the text and Markdown of {@code memory} share. */
final class MemoryWording {
    private MemoryWording() {}

    static List<String> facts(MemoryReport report) {
        List<String> facts = new ArrayList<>();
        report.card().ifPresent(card -> facts.add(card(card)));
        if (!report.framework().isEmpty()) {
            facts.add(report.framework());
        }
        report.tensors().ifPresent(tensors -> facts.addAll(model(tensors)));
        return facts;
    }

    private static String card(Card card) {
        Optional<String> name = card.capability()
                .map(capability -> Wording.card(card.name().orElse(Gpu.UNNAMED), capability))
                .or(card::name);
        return name.map(known -> known + ", ").orElse("") + card.free() + " of " + card.total() + " free";
    }

    private static List<String> model(Tensors tensors) {
        Estimate estimate = tensors.estimate();
        Workload workload = estimate.workload();
        boolean someFrozen = workload.training() && estimate.trainableParameters() != estimate.parameters();
        List<String> facts = new ArrayList<>();
        facts.add(estimate.architecture() + ", " + grouped(estimate.parameters()) + " parameters"
                + (estimate.unknown().isEmpty() ? "" : " counted")
                + (someFrozen ? ", " + grouped(estimate.trainableParameters()) + " trained" : ""));
        workload.precision().ifPresent(precision -> facts.add(Ids.of(precision)));
        workload.optimizer().ifPresent(optimizer -> facts.add(Ids.of(optimizer)));
        workload.sequenceLength().ifPresent(length -> facts.add("length " + length));
        workload.lora().ifPresent(lora -> facts.add("LoRA rank " + lora.rank()));
        if (workload.checkpointing()) {
            facts.add("checkpointing");
        }
        return facts;
    }

    private static String grouped(long number) {
        StringBuilder digits = new StringBuilder(String.valueOf(number));
        for (int at = digits.length() - 3; at > 0; at -= 3) {
            digits.insert(at, ',');
        }
        return digits.toString();
    }

    /** A part, its largest size, and its size at the peak. */
    static List<List<String>> shares(Tensors tensors) {
        List<List<String>> rows = new ArrayList<>();
        for (Share share : tensors.shares()) {
            if (share.largest().exceeds(Size.ZERO)) {
                String name = share.part() == Part.KV_CACHE
                        ? "KV cache"
                        : Ids.of(share.part()).replace('-', ' ');
                rows.add(
                        List.of(name, share.largest().toString(), share.atPeak().toString()));
            }
        }
        rows.add(List.of("all tensors", "", tensors.peak().toString()));
        return rows;
    }

    /** A letter of the bar, its use, its size, and a remark. */
    static List<List<String>> segments(MemoryReport report) {
        List<List<String>> rows = new ArrayList<>();
        for (Segment segment : report.segments()) {
            Use use = segment.use();
            String remark = segment.measured() ? "measured" : use == Use.OTHER_PROCESSES ? "and the system" : "";
            rows.add(List.of(
                    String.valueOf(CardBar.letter(use)),
                    Ids.of(use).replace('-', ' '),
                    segment.size().toString(),
                    segment.isUnverified() ? "unverified" : remark));
        }
        return rows;
    }

    /** The label and text of the line that answers "how much may I ask for?". */
    static Optional<List<String>> limit(MemoryReport report) {
        if (report.tensors().isPresent()) {
            Tensors tensors = report.tensors().get();
            return tensors.largestBatch().map(batch -> {
                long atBest = tensors.largestBatchAtBest().orElseThrow();
                return List.of(
                        "largest batch",
                        (batch == 0 ? "none" : String.valueOf(batch))
                                + (atBest > batch ? ", or up to " + atBest + " if the overheads are low" : ""));
            });
        }
        return report.pool()
                .map(pool -> List.of(
                        "safe range",
                        pool.safeFraction() == 0
                                ? "none, as too little is free"
                                : "a fraction up to " + PoolRules.spelt(pool.safeFraction())
                                        + ", which is a pool of up to " + pool.safeLimit()));
    }

    static String incomplete(MemoryReport report) {
        List<String> unknown = report.tensors().map(Tensors::unknown).orElse(List.of());
        return unknown.isEmpty()
                ? ""
                : "gpuwhy does not know " + String.join("; ", unknown) + ". The figures leave that out.";
    }

    static String remedyLabel(MemoryReport report, int index) {
        return index > 0 ? "or" : report.verdict().isBad() ? "fix" : "to set it";
    }
}
