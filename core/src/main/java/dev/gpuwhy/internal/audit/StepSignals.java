package dev.gpuwhy.internal.audit;

import dev.gpuwhy.internal.facts.Size;
import dev.gpuwhy.internal.snapshot.Step;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The signals that a failed step stands for. A status keeps its meaning from logs only where that does not rest on the
 * user's code: none of it ran, so an illegal address is not the job's bug, nor a shortage its batch size.
 *
 * @param ids the failure, then what places it, as the words around a status do in a log
 * @param isVague whether any fault that is known already would account for it
 */
record StepSignals(List<String> ids, boolean isVague) {
    static final String FRAMEWORK_FAILS = "probed-framework-fails";

    /** No library asks for more than this when it starts. */
    private static final Size ROOM_ENOUGH = Size.mebibytes(1536);

    private static final Set<String> BUSY = Set.of(
            "cudaErrorDevicesUnavailable",
            "cudaErrorDeviceAlreadyInUse",
            "cudaErrorMpsMaxClientsReached",
            "cudaErrorMpsConnectionFailed",
            "cudaErrorMpsServerNotReady");
    private static final Set<String> NAME_THEIR_CAUSE = Set.of(
            "cudaErrorStubLibrary",
            "cudaErrorSystemDriverMismatch",
            "cudaErrorCompatNotSupportedOnDevice",
            "cudaErrorSystemNotReady",
            "cudaErrorFabricNotReady",
            "cudaErrorECCUncorrectable",
            "cudaErrorNvlinkUncorrectable",
            "cudaErrorContained",
            "CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH",
            "CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED",
            "CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART");
    private static final Map<String, String> SAME_AS_PROBED = Map.of(
            "cudaErrorInsufficientDriver", "probed-driver-too-old",
            "cudaErrorCallRequiresNewerDriver", "probed-driver-too-old",
            "CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER", "probed-driver-too-old",
            "cudaErrorJitCompilerNotFound", "probed-no-driver-library");
    private static final Set<String> KNOWN_AT_START = Set.of(
            "cudaErrorUnknown",
            "cudaErrorOperatingSystem",
            "cudaErrorNotPermitted",
            "cudaErrorNotSupported",
            "cudaErrorDeviceNotLicensed");

    /** The status is under its first name in the tables, or empty. */
    static StepSignals of(Step.Name step, Step.Failure failure, String status) {
        boolean isDriver = step.usesOnlyDriver();
        return switch (failure.kind()) {
            case HANG -> isDriver ? sure("probed-driver-hangs") : vague("probed-step-slow");
            case CRASH -> vague(isDriver ? "probed-driver-crashes" : blameOf(step));
            case NOT_LOADED -> vague(step == Step.Name.LOAD_DRIVER ? "probed-no-driver-library" : blameOf(step));
            case WRONG_RESULT -> ofWrongResult(step, failure.library().orElse(""));
            case ERROR, INCONCLUSIVE ->
                step.usesFramework() ? vague(blameOf(step)) : ofStatus(step, status, failure.free());
        };
    }

    private static StepSignals ofWrongResult(Step.Name step, String library) {
        return switch (step) {
            case LIST_DEVICES -> vague("probed-driver-lists-none");
            case VERSIONS -> sure(library.contains("cudart") ? "probed-runtime-renamed" : "probed-library-renamed");
            case COPY, KERNEL -> sure("probed-card-computes-wrongly");
            default -> vague("probed-library-computes-wrongly");
        };
    }

    private static StepSignals ofStatus(Step.Name step, String status, Optional<Size> free) {
        if (BUSY.contains(status) || NAME_THEIR_CAUSE.contains(status)) {
            return sure(status);
        }
        if (SAME_AS_PROBED.containsKey(status)) {
            return sure(SAME_AS_PROBED.get(status));
        }
        boolean isTight = free.filter(ROOM_ENOUGH::exceeds).isPresent();
        if (status.equals("cudaErrorMemoryAllocation")) {
            boolean hadRoom = step == Step.Name.INITIALISE || (free.isPresent() && !isTight);
            return vague(status, hadRoom ? "cuda-start-call" : "context-failed");
        }
        // The libraries report a shortage under several names.
        if (!step.usesOnlyDriver() && isTight && status.matches(".*(?:ALLOC|NOT_INITIALIZED|INTERNAL_ERROR).*")) {
            return vague("probed-no-room-for-library");
        }
        if (step.compareTo(Step.Name.CONTEXT) <= 0 && KNOWN_AT_START.contains(status)) {
            return vague(status, "cuda-start-call");
        }
        return vague(status.equals("cudaErrorNoDevice") ? "probed-driver-lists-none" : blameOf(step));
    }

    private static String blameOf(Step.Name step) {
        if (step.usesFramework()) {
            return FRAMEWORK_FAILS;
        }
        return step.usesOnlyDriver() ? "probed-driver-call-fails" : "probed-library-fails";
    }

    /** Whether it comes and goes with other people's jobs. */
    boolean isPassing() {
        return BUSY.contains(ids.getFirst())
                || ids.contains("context-failed")
                || ids.contains("probed-no-room-for-library");
    }

    private static StepSignals sure(String id) {
        return new StepSignals(List.of(id), false);
    }

    private static StepSignals vague(String... ids) {
        return new StepSignals(List.of(ids), true);
    }
}
