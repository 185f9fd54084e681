package dev.gpuwhy.cli;

import dev.gpuwhy.internal.facts.Ids;
import dev.gpuwhy.internal.model.Optimizer;
import dev.gpuwhy.internal.model.Precision;
import dev.gpuwhy.internal.model.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.ParseException;

/** The options of {@code memory} that say how a model is run. */
final class WorkloadOptions {
    private static final Option BATCH = Help.option("batch-size", "N", "Samples in a batch on one card (default 1).");
    private static final Option INFERENCE = new Option(null, "inference", false, "Estimate inference, not training.");
    private static final Option PRECISION =
            Help.option("precision", "TYPE", "fp32, mixed, fp16, bf16, int8 or int4 (default: the model's own).");
    private static final Option LENGTH =
            Help.option("sequence-length", "N", "Tokens or time steps in a sample, generated ones included.");
    private static final Option SHAPE = Help.option("input-shape", "H,W,C", "One sample's shape, for a Keras model.");
    private static final Option OPTIMIZER =
            Help.option("optimizer", "NAME", "adam, amsgrad, sgd, momentum, rmsprop or adagrad.");
    private static final Option LORA = Help.option("lora", "RANK", "Train only LoRA adapters of this rank.");
    private static final Option TARGETS =
            Help.option("lora-targets", "NAMES", "The layers that get adapters: q_proj,v_proj or all-linear.");
    private static final Option CHECKPOINTING =
            new Option(null, "gradient-checkpointing", false, "Compute each block's activations again, to keep fewer.");
    private static final Option ACCUMULATION =
            new Option(null, "gradient-accumulation", false, "Gradients are kept over several batches.");
    private static final Option SHARDING =
            Help.option("sharding", "SCHEME", "none or ddp; any other marks the estimate incomplete.");
    private static final List<Option> FOR_TRAINING = List.of(OPTIMIZER, CHECKPOINTING, ACCUMULATION);
    static final List<Option> OPTIONS = List.of(
            BATCH,
            INFERENCE,
            PRECISION,
            LENGTH,
            SHAPE,
            OPTIMIZER,
            LORA,
            TARGETS,
            CHECKPOINTING,
            ACCUMULATION,
            SHARDING);

    private static final Map<String, String> OTHER_SPELLINGS = Map.of(
            "float32", "fp32",
            "float16", "fp16",
            "bfloat16", "bf16",
            "mixed_float16", "mixed",
            "8bit", "int8",
            "4bit", "int4",
            "nf4", "int4",
            "adamw", "adam");

    private WorkloadOptions() {}

    static void requireNone(CommandLine line) throws ParseException {
        forbid(line, OPTIONS, "needs a MODEL: a Keras file or a Hugging Face folder");
    }

    private static void forbid(CommandLine line, List<Option> options, String reason) throws ParseException {
        for (Option option : options) {
            if (line.hasOption(option)) {
                throw new ParseException("--" + option.getLongOpt() + " " + reason);
            }
        }
    }

    static long batch(CommandLine line) throws ParseException {
        return count(line, BATCH).orElse(1L);
    }

    /** The sharding scheme that the model's folder was trained with counts unless the user names one. */
    static Workload workload(CommandLine line, Optional<String> trainedWith) throws ParseException {
        boolean training = !line.hasOption(INFERENCE);
        forbid(line, training ? List.of() : FOR_TRAINING, "does not apply to --inference");
        forbid(line, line.hasOption(LORA) ? List.of() : List.of(TARGETS), "needs --lora RANK");
        List<String> targets = MachineOptions.last(line, TARGETS)
                .map(names -> List.of(names.strip().split("\\s*,\\s*", -1)))
                .orElse(List.of());
        return new Workload(
                training,
                constant(line, PRECISION, Precision.class),
                constant(line, OPTIMIZER, Optimizer.class),
                count(line, LENGTH),
                shape(line),
                count(line, LORA).map(rank -> new Workload.Lora(rank, targets)),
                line.hasOption(CHECKPOINTING),
                line.hasOption(ACCUMULATION),
                MachineOptions.last(line, SHARDING)
                        .map(scheme -> scheme.toLowerCase(Locale.ROOT).replace('`', '\''))
                        .or(() -> trainedWith.filter(_ -> training))
                        .filter(scheme -> !scheme.equals("none")));
    }

    private static List<Long> shape(CommandLine line) throws ParseException {
        List<Long> shape = new ArrayList<>();
        Optional<String> typed = MachineOptions.last(line, SHAPE);
        if (typed.isPresent()) {
            for (String size :
                    typed.get().replaceAll("[()\\[\\] ]|,(?=\\)$)", "").split("[,x]", -1)) {
                shape.add(count(SHAPE, size));
            }
        }
        return shape;
    }

    private static Optional<Long> count(CommandLine line, Option option) throws ParseException {
        Optional<String> typed = MachineOptions.last(line, option);
        return typed.isEmpty()
                ? Optional.empty()
                : Optional.of(count(option, typed.get().strip()));
    }

    private static long count(Option option, String typed) throws ParseException {
        if (!typed.matches("[1-9]\\d{0,8}")) {
            throw new ParseException("--" + option.getLongOpt() + " takes whole numbers from 1 to 999999999; `" + typed
                    + "` is not one");
        }
        return Long.parseLong(typed);
    }

    private static <E extends Enum<E>> Optional<E> constant(CommandLine line, Option option, Class<E> type)
            throws ParseException {
        Optional<String> typed = MachineOptions.last(line, option).map(name -> name.toLowerCase(Locale.ROOT));
        try {
            return typed.map(name -> Ids.parse(type, OTHER_SPELLINGS.getOrDefault(name, name)));
        } catch (IllegalArgumentException e) {
            List<String> names = Stream.of(type.getEnumConstants()).map(Ids::of).toList();
            throw new ParseException("--" + option.getLongOpt() + " takes " + String.join(", ", names) + "; not `"
                    + typed.orElseThrow() + "`");
        }
    }
}
