package dev.gpuwhy.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpuwhy.internal.facts.Version;
import dev.gpuwhy.internal.os.CommandRunner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** A machine on which drivers and frameworks can be installed, in the layouts of their real packages. */
final class Installation {
    static final String SITE = "/venv/lib/python3.11/site-packages/";
    static final String PIP_CUDA = SITE + "nvidia/cuda/lib/";
    static final String SYSTEM = "/usr/lib/x86_64-linux-gnu/";
    static final String WINDOWS_SITE = "/conda/Lib/site-packages/";
    static final String USUAL_TARGETS = "sm_70 sm_80 sm_86 sm_90";

    final FakeMachine machine = new FakeMachine();

    Installation() throws IOException {
        machine.write("/venv/pyvenv.cfg", "home = /usr/bin\ninclude-system-site-packages = false\nversion = 3.11.7\n");
        put("/venv/bin/python", new NativeFile("python").needs("libc.so.6"));
        put(SYSTEM + "libc.so.6", new NativeFile("libc.so.6"));
        machine.write(SITE + "README.txt", "");
        machine.environment.put("VIRTUAL_ENV", "/venv");
        pciDevice("0000:00:02.0", "0x8086");
    }

    void put(String path, NativeFile file) throws IOException {
        machine.write(path, file.toBytes());
    }

    void remove(String path) throws IOException {
        Files.delete(machine.files.getPath(path));
    }

    void link(String path, String target) throws IOException {
        Path link = machine.files.getPath(path);
        Files.createDirectories(link.getParent());
        Files.deleteIfExists(link);
        Files.createSymbolicLink(link, machine.files.getPath(target));
    }

    void pciDevice(String address, String vendor) throws IOException {
        machine.write("/sys/bus/pci/devices/" + address + "/vendor", vendor + "\n");
        machine.write("/sys/bus/pci/devices/" + address + "/class", "0x030000\n");
    }

    /** A loaded driver 550.54.14 whose NVML lists the cards. */
    void driver(String... cards) throws IOException {
        pciDevice("0000:01:00.0", "0x10de");
        machine.write(
                "/proc/driver/nvidia/version",
                "NVRM version: NVIDIA UNIX x86_64 Kernel Module  550.54.14  Thu Feb 22 01:44:30 UTC 2024\n");
        machine.write("/dev/nvidiactl", "");
        driverLibraries("550.54.14");
        nvmlAnswers(
                "{\"status\":0,\"driver\":\"550.54.14\",\"cuda\":\"12.4\",\"gpus\":[" + String.join(",", cards) + "]}");
    }

    void driverLibraries(String version) throws IOException {
        for (String name : List.of("libcuda.so", "libnvidia-ml.so")) {
            put(SYSTEM + name + "." + version, new NativeFile(name + ".1"));
            link(SYSTEM + name + ".1", name + "." + version);
        }
    }

    void nvmlAnswers(String json) {
        machine.commands = (_, _, _) -> new CommandRunner.Outcome(OptionalInt.of(0), json, "", false);
    }

    /** A card of 16 GiB, with any further fields. */
    static String card(int index, String name, String capability, int freeMebibytes, String more) {
        return "{\"index\":%d,\"name\":\"%s\",\"uuid\":\"GPU-%d0ab\",\"capability\":\"%s\",\"total\":17179869184,\"free\":%d%s}"
                .formatted(index, name, index, capability, (long) freeMebibytes << 20, more);
    }

    static String idleCard() {
        return card(0, "NVIDIA A100", "8.0", 16000, "");
    }

    void torch() throws IOException {
        torch(
                "12.6",
                new NativeFile("libtorch_cuda.so").modules(4, USUAL_TARGETS).rpath(PIP_CUDA));
    }

    /** The main library is given its needs here, and its code and search path by the caller. */
    void torch(String cuda, NativeFile main) throws IOException {
        int major = Version.of(cuda).major();
        machine.write(SITE + "torch/__init__.py", "");
        machine.write(
                SITE + "torch/version.py",
                "__version__ = '2.7.1'\ncuda: Optional[str] = '" + cuda + "'\nhip: Optional[str] = None\n");
        machine.write(
                SITE + "torch-2.7.1.dist-info/METADATA",
                "Requires-Dist: nvidia-cudnn-cu12==9.5.1.17; platform_system == \"Linux\"\n");
        put(
                SITE + "torch/_C.cpython-311-x86_64-linux-gnu.so",
                new NativeFile("_C.so").runPath("$ORIGIN/lib").needs("libtorch_cuda.so", "libc10.so"));
        put(SITE + "torch/lib/libc10.so", new NativeFile("libc10.so").exports("_ZN3c105ErrorC2Ev"));
        put(SITE + "torch/lib/libtorch_cuda.so", main.needs("libcudart.so." + major, "libcudnn.so.9"));
        put(
                PIP_CUDA + "libcudart.so." + major,
                runtime("libcudart.so." + major, major * 1000 + Version.of(cuda).minor() * 10));
        cudnn(PIP_CUDA, 90501);
    }

    static NativeFile runtime(String name, int version) {
        return new NativeFile(name).returns("cudaRuntimeGetVersion", version);
    }

    void cudnn(String folder, int version) throws IOException {
        put(folder + "libcudnn.so.9", new NativeFile("libcudnn.so.9").rpath("$ORIGIN"));
        put(folder + "libcudnn_graph.so.9", new NativeFile("libcudnn_graph.so.9").returns("cudnnGetVersion", version));
        for (String part : List.of("ops", "cnn", "engines_precompiled", "engines_runtime_compiled", "heuristic")) {
            put(folder + "libcudnn_" + part + ".so.9", new NativeFile("libcudnn_" + part + ".so.9"));
        }
    }

    void extension(String name, NativeFile library) throws IOException {
        machine.write(SITE + name + "-1.0.dist-info/RECORD", name + "/__init__.py,,\n" + name + "/_C.so,sha256=x,1\n");
        put(SITE + name + "/_C.so", library.needs("libc10.so"));
    }

    /** TensorFlow 2.0 for CUDA 10.0 in a conda environment on Windows, as in the report of the GTX 1650. */
    void windowsTensorFlow() throws IOException {
        put("/conda/python.exe", new NativeFile("python.dll"));
        put("/conda/python37.dll", new NativeFile("python37.dll"));
        machine.write("/conda/conda-meta/history", "");
        machine.write(WINDOWS_SITE + "tensorflow/__init__.py", "");
        machine.write(WINDOWS_SITE + "tensorflow_gpu-2.0.0.dist-info/METADATA", "");
        machine.write(
                WINDOWS_SITE + "tensorflow_core/python/platform/build_info.py",
                "is_cuda_build = True\ncuda_version_number = '10.0'\ncudnn_version_number = '7'\n");
        put(
                WINDOWS_SITE + "tensorflow_core/python/_pywrap_tensorflow_internal.pyd",
                new NativeFile("_pywrap_tensorflow_internal.pyd")
                        .needs("KERNEL32.dll", "python37.dll")
                        .modules(3, "sm_35 sm_60 sm_70 compute_70"));
        put("/conda/Library/bin/cudart64_100.dll", runtime("cudart64_100.dll", 10000));
        for (String name : List.of(
                "cublas64_100", "cufft64_100", "curand64_100", "cusolver64_100", "cusparse64_100", "cudnn64_7")) {
            put("/conda/Library/bin/" + name + ".dll", new NativeFile(name + ".dll"));
        }
    }

    JsonNode check(String... options) {
        return report("check", options);
    }

    JsonNode report(String command, String... options) {
        FakeMachine.Result result =
                machine.run(Stream.concat(Stream.of(command, "--format", "json"), Stream.of(options))
                        .toArray(String[]::new));
        assertThat(result.err()).isEmpty();
        JsonNode report = result.json().at("/reports/0");
        assertThat(result.status()).isEqualTo(report.get("cause").asString().equals("none") ? 0 : 1);
        return report;
    }

    /** The first finding as "fault confidence", or the cause where there is none. */
    static String verdict(JsonNode report) {
        JsonNode finding = report.at("/findings/0");
        return finding.isMissingNode()
                ? report.get("cause").asString()
                : finding.get("fault").asString() + " "
                        + finding.get("confidence").asString();
    }

    static JsonNode library(JsonNode report, String name) {
        return report.at("/snapshot/environment/frameworks/0/libraries")
                .valueStream()
                .filter(library -> library.get("name").asString().equals(name))
                .findFirst()
                .orElseThrow();
    }
}
