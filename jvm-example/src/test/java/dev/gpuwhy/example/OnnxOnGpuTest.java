package dev.gpuwhy.example;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpuwhy.Diagnosis;
import dev.gpuwhy.Finding;
import dev.gpuwhy.GpuWhy;
import org.junit.jupiter.api.Test;

class OnnxOnGpuTest {
    @Test
    void theRealRefusalOfTheCpuJarIsExplained() {
        Diagnosis refusal = OnnxOnGpu.tryGpu().orElseThrow();
        assertThat(refusal.cause()).isEqualTo("cpu-only-build");
        assertThat(refusal.findings().getFirst().remedies().getFirst().toString())
                .contains("onnxruntime_gpu");
        assertThat(refusal.toString()).doesNotContain("pip ");
    }

    @Test
    void checkFindsTheSameInThisClassPath() {
        assertThat(GpuWhy.check().findings()).extracting(Finding::cause).contains("cpu-only-build");
    }
}
