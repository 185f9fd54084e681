package dev.gpuwhy.example;

import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import dev.gpuwhy.Diagnosis;
import dev.gpuwhy.GpuWhy;
import java.util.Optional;

/** Asks ONNX Runtime for the GPU, and has gpuwhy explain a refusal. */
public final class OnnxOnGpu {
    private OnnxOnGpu() {}

    public static void main(String[] args) {
        Optional<Diagnosis> refusal = tryGpu();
        if (refusal.isEmpty()) {
            System.out.println("ONNX Runtime loaded its CUDA provider.");
            return;
        }
        System.out.println(refusal.get());
        // The exception names the first obstacle. The jars and the driver show the others too.
        System.out.println(GpuWhy.check());
    }

    static Optional<Diagnosis> tryGpu() {
        try (OrtSession.SessionOptions options = new OrtSession.SessionOptions()) {
            OrtEnvironment.getEnvironment().setTelemetry(false);
            options.addCUDA();
            return Optional.empty();
        } catch (OrtException | LinkageError failure) {
            return Optional.of(GpuWhy.explain(failure));
        }
    }
}
