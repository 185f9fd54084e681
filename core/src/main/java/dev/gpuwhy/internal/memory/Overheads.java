package dev.gpuwhy.internal.memory;

import dev.gpuwhy.internal.facts.Size;
import dev.gpuwhy.internal.facts.Version;
import dev.gpuwhy.internal.reason.PoolRules;
import dev.gpuwhy.internal.report.MemoryReport.Range;
import dev.gpuwhy.internal.report.MemoryReport.Segment;
import dev.gpuwhy.internal.report.MemoryReport.Use;
import java.util.List;
import java.util.Optional;

/**
 * What a process needs outside its pool. NVIDIA publishes no figures, so these are ranges: for TensorFlow and JAX the two
 * add up to between TensorFlow's smallest reserve and its newest, and PyTorch's contexts are those that its maintainers
 * report (pytorch/pytorch pull 86509 and issue 107667).
 */
record Overheads(Range context, Range handles) {
    private static final Range CONTEXT = mebibytes(90, 300);
    private static final Range PYTORCH_CONTEXT = mebibytes(287, 400);
    /** PyTorch loaded all of its kernels at start before 1.13. */
    private static final Range EAGER_CONTEXT = mebibytes(667, 1200);

    static Overheads of(Optional<Framework> framework, Optional<Version> capability) {
        Range context = framework
                .filter(named -> named.id().equals(Framework.PYTORCH))
                .map(torch -> torch.isBefore(Framework.PYTORCH, "1.13") ? EAGER_CONTEXT : PYTORCH_CONTEXT)
                .orElse(CONTEXT);
        return new Overheads(
                context,
                new Range(
                        PoolRules.BARE_MINIMUM.minus(CONTEXT.low()),
                        PoolRules.libraryNeed(capability).minus(CONTEXT.high())));
    }

    private static Range mebibytes(long low, long high) {
        return new Range(Size.mebibytes(low), Size.mebibytes(high));
    }

    Range both() {
        return context.plus(handles);
    }

    /** How much more the context may take than the usual headroom allows for. */
    Size beyondHeadroom() {
        return context.high().minus(CONTEXT.high());
    }

    List<Segment> segments() {
        return List.of(new Segment(Use.CONTEXT, context), new Segment(Use.LIBRARY_HANDLES, handles));
    }
}
