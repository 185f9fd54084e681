package dev.gpuwhy.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpuwhy.internal.facts.Version;
import dev.gpuwhy.internal.knowledge.Knowledge;
import dev.gpuwhy.internal.machine.MachineProbe;
import dev.gpuwhy.internal.os.CommandRunner;
import dev.gpuwhy.internal.os.Computer;
import dev.gpuwhy.internal.os.LocalComputer;
import dev.gpuwhy.internal.snapshot.Machine;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the real child process against the simulated driver, which needs only a C compiler. */
@EnabledOnOs(OS.LINUX)
class RealProbeTest {
    private static final Knowledge KNOWLEDGE = Knowledge.builtIn();
    private static final Computer LOCAL = LocalComputer.create();

    @TempDir
    static Path simulator;

    @BeforeAll
    static void build() {
        CommandRunner.Outcome make = LOCAL.commands()
                .run(
                        List.of("make", "-C", "../simulator", "OUT=" + simulator, "driver"),
                        LOCAL.environment(),
                        Duration.ofMinutes(5));
        assertThat(make.succeeded()).as(make.err()).isTrue();
    }

    private static Machine probe(String faults, Duration deadline) {
        Map<String, String> variables = Map.of(
                "LD_LIBRARY_PATH", simulator.toString(),
                "GPUSIM_DEVICES", "Tesla K80,3.7,11441,70;NVIDIA H100,9.0,81559,0,exclusive",
                "GPUSIM_DRIVER", "535.104.05",
                "GPUSIM_CUDA", "12.2",
                "GPUSIM_FAULTS", faults);
        return MachineProbe.probe(LOCAL.withEnvironment(variables), KNOWLEDGE, deadline);
    }

    @Test
    void readsTheCardsThroughNvml() {
        Machine machine = probe("", Duration.ofMinutes(2));
        assertThat(machine.driver().version()).contains(Version.of("535.104.05"));
        assertThat(machine.driver().cuda()).contains(Version.of("12.2"));
        assertThat(machine.gpus())
                .extracting(gpu -> gpu.name() + " " + gpu.capability().orElseThrow() + " "
                        + gpu.free().orElseThrow().inMebibytes() + " "
                        + gpu.computeMode().orElseThrow())
                .containsExactly("Tesla K80 3.7 11371 DEFAULT", "NVIDIA H100 9.0 81559 EXCLUSIVE");
    }

    @Test
    void passesOnNvmlsRefusal() {
        assertThat(probe("nvmlInit=18", Duration.ofMinutes(2)).driver().status())
                .contains("NVML_ERROR_LIB_RM_VERSION_MISMATCH");
    }

    @Test
    void survivesACrash() {
        assertThat(probe("nvmlDeviceGetMemoryInfo=crash", Duration.ofMinutes(2)).gaps())
                .singleElement()
                .asString()
                .contains("crashed");
    }

    @Test
    void cutsOffAHang() {
        assertThat(probe("nvmlInit=hang", Duration.ofSeconds(1)).gaps())
                .singleElement()
                .asString()
                .contains("did not answer within 1 s");
    }
}
