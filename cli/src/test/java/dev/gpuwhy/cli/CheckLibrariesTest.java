package dev.gpuwhy.cli;

import static dev.gpuwhy.cli.Installation.PIP_CUDA;
import static dev.gpuwhy.cli.Installation.SITE;
import static dev.gpuwhy.cli.Installation.SYSTEM;
import static dev.gpuwhy.cli.Installation.USUAL_TARGETS;
import static dev.gpuwhy.cli.Installation.library;
import static dev.gpuwhy.cli.Installation.runtime;
import static dev.gpuwhy.cli.Installation.verdict;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class CheckLibrariesTest {
    private Installation box;

    @BeforeEach
    void setUp() throws IOException {
        box = new Installation();
    }

    private static NativeFile main() {
        return new NativeFile("libtorch_cuda.so").modules(4, USUAL_TARGETS);
    }

    private JsonNode check() {
        return box.check("--gpu", "A100");
    }

    private String runtimeChosen() {
        JsonNode runtime = library(check(), "libcudart.so.12");
        return runtime.get("version").asString() + " " + runtime.get("route").asString();
    }

    private void otherRuntimeOnLibraryPath() throws IOException {
        box.put("/opt/old/libcudart.so.12", runtime("libcudart.so.12", 12010));
        box.machine.environment.put("LD_LIBRARY_PATH", "/nowhere:/opt/old");
    }

    @Test
    void rpathOutranksTheLibraryPathAndTheLoserIsListed() throws IOException {
        box.torch();
        otherRuntimeOnLibraryPath();
        assertThat(runtimeChosen()).isEqualTo("12.6 RPATH");
        assertThat(library(check(), "libcudart.so.12").get("shadows").toString())
                .isEqualTo("[{\"path\":\"/opt/old/libcudart.so.12\",\"version\":\"12.1\"}]");
    }

    @Test
    void theLibraryPathOutranksRunPath() throws IOException {
        box.torch("12.6", main().runPath("$ORIGIN/../../nvidia/cuda/lib"));
        assertThat(runtimeChosen()).isEqualTo("12.6 RUNPATH");
        otherRuntimeOnLibraryPath();
        assertThat(runtimeChosen()).isEqualTo("12.1 LD_LIBRARY_PATH");
    }

    @Test
    void aPreloadOutranksEverything() throws IOException {
        box.torch();
        box.put("/opt/any-name.so", runtime("libcudart.so.12", 12020));
        box.machine.environment.put("LD_PRELOAD", "/absent.so /opt/any-name.so");
        assertThat(runtimeChosen()).isEqualTo("12.2 LD_PRELOAD");
    }

    @Test
    void aLaterPreloadServesAnEarlierOne() throws IOException {
        box.torch();
        box.put(
                "/opt/first.so",
                new NativeFile("first.so").needs("libcudart.so.12").rpath(PIP_CUDA));
        box.put("/opt/second.so", runtime("libcudart.so.12", 12020));
        box.machine.environment.put("LD_PRELOAD", "/opt/first.so:/opt/second.so");
        assertThat(runtimeChosen()).isEqualTo("12.2 LD_PRELOAD");
    }

    @Test
    void rpathIsInheritedAndRunPathIsNot() throws IOException {
        box.torch("12.6", main());
        String module = SITE + "torch/_C.cpython-311-x86_64-linux-gnu.so";
        box.put(module, new NativeFile("_C.so").rpath("$ORIGIN/lib:" + PIP_CUDA).needs("libtorch_cuda.so"));
        assertThat(runtimeChosen()).isEqualTo("12.6 RPATH");
        box.put(
                module,
                new NativeFile("_C.so").runPath("$ORIGIN/lib:" + PIP_CUDA).needs("libtorch_cuda.so"));
        assertThat(verdict(check())).isEqualTo("cuda-library-not-found certain");
    }

    @Test
    void passesOverALibraryForAnotherProcessor() throws IOException {
        box.torch("12.6", main().runPath(PIP_CUDA));
        otherRuntimeOnLibraryPath();
        box.put("/opt/old/libcudart.so.12", runtime("libcudart.so.12", 12010).forArm());
        assertThat(runtimeChosen()).isEqualTo("12.6 RUNPATH");
    }

    @Test
    void readsTheLoadersCache() throws IOException {
        box.torch();
        box.remove(PIP_CUDA + "libcudart.so.12");
        box.put("/opt/registered/libcudart.so.12", runtime("libcudart.so.12", 12030));
        Blob cache = new Blob()
                .bytes("glibc-ld.so.cache1.1".getBytes(UTF_8))
                .u32(1, 0)
                .zeros(20)
                .u32(0x303, 72 + 16, 72, 0)
                .u64(0);
        cache.text("/opt/registered/libcudart.so.12");
        box.machine.write("/etc/ld.so.cache", cache.toArray());
        assertThat(runtimeChosen()).isEqualTo("12.3 ld.so.cache");
    }

    @Test
    void followsPyTorchsSecondTryThroughNvidiasWheels() throws IOException {
        box.torch("12.6", main());
        box.put(
                SITE + "torch/lib/libtorch_global_deps.so",
                new NativeFile("libtorch_global_deps.so").needs("libcudart.so.12", "libcudnn.so.9"));
        assertThat(check().at("/findings/0/remedies/0/text").asString())
                .contains("put `" + SITE + "nvidia/cuda/lib` on `LD_LIBRARY_PATH`");
        box.machine.write(SITE + "torch/__init__.py", "def _preload_cuda_deps(): ...");
        assertThat(runtimeChosen()).isEqualTo("12.6 PyTorch's preloading");
    }

    @ParameterizedTest
    @ValueSource(strings = {"libcudnn.so.9", "libcudnn_cnn.so.9"})
    void namesAMissingCudnn(String name) throws IOException {
        box.torch();
        box.remove(PIP_CUDA + name);
        JsonNode report = check();
        assertThat(report.get("cause").asString()).isEqualTo("library-missing");
        assertThat(report.get("headline").asString()).isEqualTo("the loader cannot find `" + name + "`");
    }

    @Test
    void namesAMissingLibraryThatIsNotCudas() throws IOException {
        box.torch("12.6", main().rpath(PIP_CUDA).needs("libgomp.so.1"));
        assertThat(verdict(check())).isEqualTo("dependency-not-found likely");
    }

    @Test
    void namesALibraryThatWasCutShort() throws IOException {
        box.torch();
        box.machine.write(
                PIP_CUDA + "libcudart.so.12",
                Arrays.copyOf(runtime("libcudart.so.12", 12060).toBytes(), 200));
        assertThat(verdict(check())).isEqualTo("library-damaged certain");
    }

    @Test
    void findsAnOlderCudnnThatHidesTheRightOne() throws IOException {
        box.torch("12.6", main().runPath(PIP_CUDA));
        box.cudnn("/opt/old/", 90100);
        box.machine.environment.put("LD_LIBRARY_PATH", "/opt/old");
        JsonNode report = check();
        assertThat(report.get("headline").asString()).isEqualTo("cuDNN 9.1.0 was loaded, but this build needs 9.5");
        assertThat(report.at("/findings/0/details/0").asString()).contains(PIP_CUDA + "libcudnn.so.9 (9.5.1)");
    }

    @Test
    void blamesAPreloadedCudnnAndFollowsItsParts() throws IOException {
        box.torch();
        box.machine.write(SITE + "torch/__init__.py", "_preload_cuda_deps(required=False)");
        box.cudnn("/opt/old/", 90100);
        box.machine.environment.put("LD_PRELOAD", "/opt/old/libcudnn.so.9");
        JsonNode report = check();
        assertThat(library(report, "libcudnn_ops.so.9").get("path").asString()).startsWith("/opt/old/");
        assertThat(report.at("/findings/0/remedies/0/snippet").asString()).isEqualTo("unset LD_PRELOAD");
    }

    @Test
    void cudnnsLinksWithTheWholeVersionAreNoFalseNames() throws IOException {
        box.torch();
        box.link(PIP_CUDA + "libcudnn_cnn.so.9.5.1", "libcudnn_cnn.so.9");
        assertThat(verdict(check())).isEqualTo("none");
    }

    @Test
    void findsASymbolThatTheLoadedReleaseLacks() throws IOException {
        box.torch("12.6", main().rpath(PIP_CUDA).imports("cudaGetDriverEntryPointByVersion"));
        JsonNode report = check();
        assertThat(verdict(report)).isEqualTo("libraries-of-mixed-releases certain");
        assertThat(report.at("/findings/0/evidence/0/text").asString())
                .contains("cudaGetDriverEntryPointByVersion", PIP_CUDA + "libcudart.so.12");
        box.put(
                PIP_CUDA + "libcudart.so.12",
                runtime("libcudart.so.12", 12060).exports("cudaGetDriverEntryPointByVersion"));
        assertThat(verdict(check())).isEqualTo("none");
    }

    @Test
    void findsAnOldSystemLibrary() throws IOException {
        box.torch("12.6", main().rpath(PIP_CUDA).needsVersion("libstdc++.so.6", "GLIBCXX_3.4.30"));
        box.put(SYSTEM + "libstdc++.so.6", new NativeFile("libstdc++.so.6").definesVersion("GLIBCXX_3.4.29"));
        assertThat(check().get("headline").asString())
                .isEqualTo("the C or C++ library that was loaded lacks `GLIBCXX_3.4.30`");
        box.put(
                SYSTEM + "libstdc++.so.6",
                new NativeFile("libstdc++.so.6")
                        .definesVersion("GLIBCXX_3.4.29")
                        .definesVersion("GLIBCXX_3.4.30"));
        assertThat(verdict(check())).isEqualTo("none");
    }

    @Test
    void catchesALinkToAnotherRelease() throws IOException {
        box.torch();
        box.put(PIP_CUDA + "libcudnn.so.8", new NativeFile("libcudnn.so.8").returns("cudnnGetVersion", 8907));
        box.link(PIP_CUDA + "libcudnn.so.9", "libcudnn.so.8");
        assertThat(check().get("headline").asString())
                .isEqualTo("`libcudnn.so.9` is really version 8.9.7, under another release's name");
    }

    @Test
    void catchesARenamedRuntimeOnWindows() throws IOException {
        box.windowsTensorFlow();
        assertThat(verdict(box.check("--env", "/conda", "--gpu", "GTX 1650"))).isEqualTo("none");
        // The interpreter's folder is searched before the environment's own copy.
        box.put("/conda/CUDART64_100.DLL", runtime("cudart64_101.dll", 10010));
        JsonNode report = box.check("--env", "/conda", "--gpu", "GTX 1650");
        assertThat(verdict(report)).isEqualTo("runtime-of-another-release certain");
        assertThat(report.get("headline").asString()).contains("really the runtime of CUDA 10.1", "made for CUDA 10.0");
        assertThat(library(report, "cudart64_100.dll").at("/shadows/0/version").asString())
                .isEqualTo("10.0");
    }

    @Test
    void findsAnEntryPointThatADllLacks() throws IOException {
        box.windowsTensorFlow();
        box.put(
                "/conda/Library/bin/cudnn64_7.dll",
                new NativeFile("cudnn64_7.dll").needs("cublas64_100.dll").imports("cublasGemmEx"));
        assertThat(verdict(box.check("--env", "/conda", "--gpu", "T4")))
                .isEqualTo("libraries-of-mixed-releases certain");
    }
}
