package dev.gpuwhy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GpuWhyTest {
    private static final Path KERAS = Path.of("../examples/keras-cublas.log");

    @Test
    void aTextAndItsFileGetTheSameAnswer() throws IOException {
        for (Diagnosis diagnosis : List.of(GpuWhy.explain(KERAS), GpuWhy.explain(Files.readString(KERAS)))) {
            Finding first = diagnosis.findings().getFirst();
            assertThat(diagnosis.cause()).isEqualTo(first.cause()).isEqualTo("gpu-memory-no-headroom");
            assertThat(diagnosis.headline()).isEqualTo(first.headline());
            assertThat(first.fault()).isEqualTo("tf-pool-starves-library-handle");
            assertThat(first.confidence()).isEqualTo("likely");
            assertThat(first.remedies().getFirst().kind()).isEqualTo("memory-growth");
            assertThat(first.remedies().getFirst().snippet()).contains("allow_growth");
            assertThat(diagnosis.toString()).startsWith("error[gpu-memory-no-headroom]");
            assertThat(diagnosis.toJson()).contains("\"schema\"", "\"reports\"").endsWith("}\n");
            assertThat(diagnosis.toMarkdown()).startsWith("## `gpu-memory-no-headroom`");
        }
    }

    @Test
    void theCauseOfAWrappedExceptionIsFound() {
        Throwable wrapped = new ExecutionException(
                "inference failed",
                new IllegalStateException(
                        "could not start",
                        new UnsatisfiedLinkError(
                                "libcudnn.so.9: cannot open shared object file: No such file or directory")));
        assertThat(GpuWhy.explain(wrapped).cause()).isEqualTo("library-missing");
    }

    @Test
    void anOrdinaryExceptionIsNeverCalledHealthyOrBlamedOnTheGpu() {
        class Odd extends Throwable {}
        for (Throwable ordinary :
                List.of(new NullPointerException(), new IOException("\0\1\2".repeat(5000)), new Odd())) {
            assertThat(GpuWhy.explain(ordinary).cause()).isIn("not-gpu", "unknown");
        }
    }

    @Test
    void badInputIsNamed(@TempDir Path folder) throws IOException {
        Path empty = Files.createFile(folder.resolve("empty.log"));
        assertThatThrownBy(() -> GpuWhy.explain(" "))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("empty");
        assertThatThrownBy(() -> GpuWhy.explain(empty)).hasMessageContaining("empty.log is empty");
        assertThatThrownBy(() -> GpuWhy.explain(folder)).hasMessageContaining("is a folder");
        assertThatThrownBy(() -> GpuWhy.explain(folder.resolve("gone"))).isInstanceOf(NoSuchFileException.class);
    }

    @Test
    void aClassPathThatCannotBeReadIsNotHealthy() {
        Diagnosis diagnosis = GpuWhy.check("gone.jar");
        assertThat(diagnosis.cause()).isNotEqualTo("none");
        assertThat(diagnosis.toString()).contains("gone.jar: no such file");
    }

    @Test
    void noInternalTypeShowsInTheApi() {
        assertThat(Stream.of(GpuWhy.class, Diagnosis.class, Finding.class, Remedy.class)
                        .flatMap(type -> Stream.of(type.getDeclaredMethods()))
                        .filter(method -> Modifier.isPublic(method.getModifiers())))
                .isNotEmpty()
                .allSatisfy(method -> assertThat(method.toGenericString()).doesNotContain(".internal."));
    }
}
