package dev.gpuwhy.cli.run.fix;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class LibraryPathsTest {
    private static final String MISSING =
            "ImportError: libcudnn.so.8: cannot open shared object file: No such file or directory";
    private static final String OLD_CUDNN =
            "E cuda_dnn.cc:522] Loaded runtime CuDNN library: 8.1.0 but source was compiled with: 8.9.4.";
    private static final String OWN = "/env/site-packages/nvidia/cudnn/lib";

    private final Scene scene = new Scene();

    @Test
    void aLibraryThatPipInstalledIsPutOnThePathWithItsSiblingsOnce() throws IOException {
        scene.file(OWN + "/libcudnn.so.8").file("/env/site-packages/nvidia/cublas/lib/libcublas.so.11");
        scene.environment.put("LD_LIBRARY_PATH", "/mine");

        assertThat(scene.fails(MISSING))
                .isEqualTo("with LD_LIBRARY_PATH=/env/site-packages/nvidia/cublas/lib:" + OWN + ":/mine");
        assertThat(scene.fails(MISSING)).startsWith("stop: no change of the library path");
    }

    @Test
    void onlyTheToolkitThatHasTheVeryFileIsAdded() throws IOException {
        scene.file("/usr/local/cuda-12.4/lib64/libcudnn.so.9").file("/usr/local/cuda-11.8/lib64/libcudnn.so.8");

        assertThat(scene.fails(MISSING)).isEqualTo("with LD_LIBRARY_PATH=/usr/local/cuda-11.8/lib64");
    }

    @Test
    void anotherMajorVersionIsNoCure() throws IOException {
        assertThat(scene.file(OWN + "/libcudnn.so.9").fails(MISSING)).startsWith("stop: ");
    }

    @Test
    void aFolderThatHidesTheEnvironmentsLibraryGivesWay() throws IOException {
        scene.file(OWN + "/libcudnn.so.8")
                .file("/old/libcudnn.so.8")
                .environment
                .put("LD_LIBRARY_PATH", "/old:/mine");

        assertThat(scene.fails(OLD_CUDNN)).isEqualTo("with LD_LIBRARY_PATH=" + OWN + ":/mine");
    }

    @Test
    void theDriversFolderIsNeverTakenOff() throws IOException {
        scene.file(OWN + "/libcudnn.so.8").file("/old/libcudnn.so.8").file("/old/libcuda.so.1");
        scene.environment.put("LD_LIBRARY_PATH", "/old");

        assertThat(scene.fails(OLD_CUDNN)).startsWith("stop: ");
    }

    @Test
    void stubsAreTakenOff() throws IOException {
        scene.environment.put("LD_LIBRARY_PATH", "/usr/local/cuda/lib64/stubs:/mine");

        assertThat(scene.fails("RuntimeError: CUDA error: CUDA driver is a stub library"))
                .isEqualTo("with LD_LIBRARY_PATH=/mine");
    }

    @Test
    void condasOwnCppLibraryGoesFirst() throws IOException {
        scene.file("/env/lib/libstdc++.so.6").file("/env/conda-meta/history");

        assertThat(
                        scene.fails(
                                "ImportError: /lib/x86_64-linux-gnu/libstdc++.so.6: version `GLIBCXX_3.4.30' not found (required by /env/site-packages/torch/lib/libtorch_cpu.so)"))
                .isEqualTo("with LD_LIBRARY_PATH=/env/lib");
    }
}
