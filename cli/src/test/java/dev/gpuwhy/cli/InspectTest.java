package dev.gpuwhy.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class InspectTest {
    private final FakeMachine machine = new FakeMachine();

    private static byte[] fixture(String name) throws IOException {
        return Files.readAllBytes(Path.of("src/test/resources/fatbins", name + ".fatbin"));
    }

    private JsonNode files(String... args) {
        return machine.run(Stream.concat(Stream.of("inspect", "--format", "json"), Stream.of(args))
                        .toArray(String[]::new))
                .json()
                .get("files");
    }

    @ParameterizedTest
    @ValueSource(strings = {"libk.so", "k.dll"})
    void readsWhatNvccWrote(String name) throws IOException {
        machine.write(
                name,
                new NativeFile(name)
                        .fatbin(fixture("variants"))
                        .fatbin(new byte[8])
                        .fatbin(fixture("variants"))
                        .toBytes());
        JsonNode file = files(name, "--gpu", "RTX 5090", "--driver", "570.86").get(0);
        assertThat(file.get("targets"))
                .extracting(target -> target.get("target").asString() + " "
                        + target.get("kind").asString() + " " + target.get("modules"))
                .containsExactly("sm_52 cubin 2", "sm_90a cubin 2", "sm_100f cubin 2", "compute_80 ptx 2");
        assertThat(file.at("/gpus/0").toString())
                .contains("\"runs\":\"ptx\"", "\"driver_compiles_ptx\":false", "\"driver_for_ptx\":\"575.51.03\"");
    }

    @Test
    void aModuleWithoutKernelsDecidesNothing() throws IOException {
        machine.write(
                "libfft.so",
                new NativeFile("libfft.so").fatbin(fixture("no-kernels")).toBytes());
        FakeMachine.Result result = machine.run("inspect", "libfft.so", "--gpu", "RTX 4090");
        assertThat(result.status()).isZero();
        assertThat(result.out())
                .contains("1 module without kernels", "sm_75(1)")
                .doesNotContain("cannot run");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        8.9  | 560 | 0 | runs natively
        7.5  | 560 | 0 | partly covered: of 5 modules, 2 without code
        9.0  | 560 | 0 | runs after a PTX compile of 5 modules, which the driver can do
        9.0  | 535 | 1 | cannot run here: it needs a PTX compile of 5 modules
        6.1  | 560 | 1 | cannot run: no module
        6.9  | 560 | 1 | unknown
        """)
    void decidesModuleByModule(String gpu, String driver, int status, String answer) throws IOException {
        machine.write(
                "lib.so",
                new NativeFile("lib.so")
                        .modules(3, "sm_70 sm_86 compute_86")
                        .modules(2, "sm_80 compute_80")
                        .toBytes());
        for (String format : List.of("text", "markdown")) {
            FakeMachine.Result result =
                    machine.run("inspect", "lib.so", "--gpu", gpu, "--driver", driver, "--format", format);
            assertThat(result.status()).isEqualTo(status);
            assertThat(result.out().replaceAll("\\s+", " ")).contains(answer);
        }
    }

    @Test
    void walksFoldersAndArchivesAndListsEachLibraryOnce() throws IOException {
        byte[] library = new NativeFile("a.so").modules(1, "sm_80").toBytes();
        machine.write("/d/liba.so.1.2", library);
        Files.createSymbolicLink(machine.files.getPath("/d/liba.so"), machine.files.getPath("liba.so.1.2"));
        machine.write("/d/libplain.so", new NativeFile("libplain.so").toBytes());
        machine.write(
                "/d/sub/pkg.whl", NativeFile.zip(Map.of("pkg/_C.so", library, "pkg/LICENSE", "text".getBytes(UTF_8))));
        assertThat(files("/d").findValuesAsString("path"))
                .containsExactly("/d/liba.so.1.2", "/d/sub/pkg.whl!/pkg/_C.so");
        assertThat(machine.run("inspect", "/d/libplain.so").out()).isEqualTo("/d/libplain.so: holds no GPU code\n");
    }

    @Test
    void namesWhatCannotBeReadAndListsTheRest() throws IOException {
        byte[] library = new NativeFile("a.so").modules(2, "sm_80").toBytes();
        byte[] wheel = NativeFile.zip(Map.of("a.so", library));
        machine.write("good.so", library);
        machine.write("cut.so", Arrays.copyOf(library, library.length / 2));
        machine.write("cut.whl", Arrays.copyOf(wheel, wheel.length - 30));
        machine.write("notes.txt", "no library");
        FakeMachine.Result result = machine.run("inspect", "cut.so", "cut.whl", "notes.txt", "absent", "good.so");
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.out()).contains("sm_80(2)");
        assertThat(result.err())
                .contains(
                        "cut.so: it is cut short",
                        "cut.whl: it is cut short",
                        "notes.txt: it is not a 64-bit ELF",
                        "absent: no such file");
    }

    @Test
    void stopsReadingADecompressionBomb() throws IOException {
        ByteBuffer start = ByteBuffer.wrap(new NativeFile("a.so").toBytes())
                .order(ByteOrder.LITTLE_ENDIAN)
                .putLong(40, 399L << 20);
        ByteArrayOutputStream bomb = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bomb)) {
            zip.setLevel(1);
            zip.putNextEntry(new ZipEntry("a.so"));
            zip.write(start.array());
            byte[] zeros = new byte[1 << 20];
            for (int i = 0; i < 400; i++) {
                zip.write(zeros);
            }
        }
        machine.write("bomb.whl", bomb.toByteArray());
        assertThat(machine.run("inspect", "bomb.whl").err()).contains("unpacks to far more than any library does");
    }
}
