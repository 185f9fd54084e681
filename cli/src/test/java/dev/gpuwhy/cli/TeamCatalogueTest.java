package dev.gpuwhy.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpuwhy.cli.FakeMachine.Result;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class TeamCatalogueTest {
    private static final String VALID = """
            version: 1
            faults:
              - id: ours
                signature: ring is full
                cause: shared-memory
                text: the ring is full
                remedy: enlarge it
            """;

    private final FakeMachine machine = new FakeMachine();

    private JsonNode explain(String log) {
        machine.pipe(log);
        return machine.run("explain", "--catalog", "team", "--format", "json")
                .json()
                .at("/reports/0");
    }

    private void useVersion1() throws IOException {
        machine.write("team/sub/faults.yml", Files.readString(Path.of("src/test/resources/catalogues/version-1.yaml")));
    }

    @Test
    void aCatalogueOfVersion1OpensWhole() throws IOException {
        useVersion1();
        JsonNode finding =
                explain("starting\nClusterError: КАРТА  занята (lease 7)\n").at("/findings/0");
        assertThat(finding.get("fault").stringValue()).isEqualTo("team.inference-server-still-up");
        assertThat(finding.get("cause").stringValue()).isEqualTo("gpu-memory-held-elsewhere");
        assertThat(finding.get("headline").stringValue())
                .isEqualTo("the nightly inference server still holds the card");
        assertThat(finding.at("/details/0").stringValue()).startsWith("It is meant to stop");
        assertThat(finding.at("/evidence/0/line").intValue()).isEqualTo(2);
        assertThat(finding.get("remedies").findValuesAsString("kind")).containsExactly("free-gpu", "fix-code");
        assertThat(finding.at("/remedies/0/snippet").stringValue())
                .isEqualTo("systemctl stop \"infer@${host}\" && echo {done}");
        assertThat(finding.get("confirm").stringValue()).isEqualTo("`nvidia-smi` lists no process");
        assertThat(machine.run("describe", "--catalog", "team", "team.loader-ring-full")
                        .out())
                .contains("ask for more shared memory", "team/sub/faults.yml:3");
    }

    @Test
    void theWholeSignatureMustMatch() throws IOException {
        useVersion1();
        assertThat(explain("E could not grow the shared ring to 1024 bytes")
                        .get("cause")
                        .stringValue())
                .isEqualTo("shared-memory");
        assertThat(explain("could not grow the shared ring to fit; retrying").get("findings"))
                .isEmpty();
        assertThat(explain("ClusterError: карта свободна").get("findings")).isEmpty();
    }

    @Test
    void aTeamsReadingOfALineGoesBeforeTheBuiltInOneButNotBeforeAnEarlierFailure() throws IOException {
        machine.write("team/a.yaml", VALID.replace("ring is full\n    cause", "invalid device ordinal\n    cause"));
        String line = "RuntimeError: CUDA error: invalid device ordinal\n";
        assertThat(explain(line).at("/findings/0/fault").stringValue()).isEqualTo("team.ours");
        assertThat(explain("NVRM: Xid (PCI:0000:01:00): 79, GPU has fallen off the bus.\n" + line)
                        .get("cause")
                        .stringValue())
                .isEqualTo("hardware-fault");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            version: 1              | version: 2             | 1 | reads version 1, not 2
            version: 1              | # nothing              | 2 | version: 1
            id: ours                | id: Our Fault          | 3 | lower-case
            signature: ring is full | signatur: ring is full | 4 | unknown key `signatur`
            signature: ring is full | signature: кольцо      | 4 | ASCII
            signature: ring is full | signature: Error: full | 4 | put quotes
            signature: ring is full | signature: []          | 4 | empty
            cause: shared-memory    | cause: shm             | 5 | `shm` is not a cause
            cause: shared-memory    | cause: none            | 5 | `none` is not a cause
            text: the ring is full  | cause: toolchain       | 6 | given twice
            text: the ring is full  | text:                  | 6 | empty
            text: the ring is full  | # nothing              | 3 | `text` is missing
            remedy: enlarge it      | remedy: {kind: pray}   | 7 | memory-growth
            remedy: enlarge it      | remedy: &a [*a]        | 7 | expected keys
            """)
    void aMistakeIsNamedWithItsFileAndLine(String right, String wrong, int line, String reason) throws IOException {
        machine.write("team/a.yaml", VALID.replace(right, wrong));
        Result result = machine.run("describe", "--catalog", "team");
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err())
                .hasLineCount(1)
                .startsWith("gpuwhy: team/a.yaml:" + line + ": ")
                .contains(reason);
    }

    @Test
    void anIdThatTwoFilesUseNamesBoth() throws IOException {
        machine.write("team/a.yaml", VALID);
        machine.write("more/b.yaml", VALID);
        assertThat(machine.run("describe", "--catalog", "team", "--catalog", "more")
                        .err())
                .contains("more/b.yaml:3", "team/a.yaml:3");
        assertThat(machine.run("describe", "--catalog", "team", "--catalog", "team")
                        .status())
                .isZero();
    }

    @Test
    void aFileAsWindowsSavesItIsReadAndOtherToolsYamlIsNot() throws IOException {
        machine.write("team/a.YAML", VALID.replace("\n", "\r\n").getBytes(StandardCharsets.UTF_16));
        machine.write("team/.github/ci.yml", "on: push");
        assertThat(explain("the ring is full").at("/findings/0/fault").stringValue())
                .isEqualTo("team.ours");
    }

    @Test
    void aCatalogueThatCannotBeReadIsNamed() throws IOException {
        machine.write("empty/README.md", "ours");
        machine.write("old/a.yaml", VALID.replace("enlarge", "расширьте").getBytes(Charset.forName("windows-1251")));
        machine.write("deep/a.yaml", "[".repeat(20_000));
        assertThat(machine.run("describe", "--catalog", "gone").err()).contains("gone: no such file");
        assertThat(machine.run("describe", "--catalog", "empty").err()).contains("holds no .yaml file");
        assertThat(machine.run("describe", "--catalog", "old").err()).contains("old/a.yaml: it is not UTF-8");
        assertThat(machine.run("describe", "--catalog", "deep").err())
                .contains("deep/a.yaml")
                .hasLineCount(1);
    }
}
