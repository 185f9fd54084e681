package dev.gpuwhy.cli;

import static dev.gpuwhy.cli.ModelFixtures.LLAMA;
import static dev.gpuwhy.cli.ModelFixtures.LSTM;
import static dev.gpuwhy.cli.ModelFixtures.archive;
import static dev.gpuwhy.cli.ModelFixtures.hdf5;
import static dev.gpuwhy.cli.ModelFixtures.json;
import static dev.gpuwhy.cli.ModelFixtures.layer;
import static dev.gpuwhy.cli.ModelFixtures.safetensors;
import static dev.gpuwhy.cli.ModelFixtures.sequential;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gpuwhy.cli.FakeMachine.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class ModelFilesTest {
    private final FakeMachine machine = new FakeMachine();

    @TempDir
    Path scratch;

    private void write(String name, byte[] bytes) throws IOException {
        machine.write(name, "");
        Files.write(machine.files.getPath(name), bytes);
    }

    private JsonNode model(String name) {
        return machine.run("memory", name, "--format", "json").json().get("model");
    }

    private void assertRefused(String name, String message) {
        Result result = machine.run("memory", name);
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains(name, message).hasLineCount(1);
    }

    private Map<String, byte[]> lstmFiles() throws IOException {
        return Map.of(
                "a.json", LSTM.getBytes(UTF_8),
                "wide.json", LSTM.getBytes(UTF_16),
                "a.keras", archive("config.json", LSTM),
                "a.h5", hdf5(scratch, Map.of("model_config", LSTM)));
    }

    @Test
    void readsEveryFormOfAKerasModel() throws IOException {
        for (Map.Entry<String, byte[]> file : lstmFiles().entrySet()) {
            write(file.getKey(), file.getValue());
            assertThat(model(file.getKey()).get("parameters").asInt()).isEqualTo(1781);
        }
    }

    @Test
    void takesTheOptimizerThatTheModelWasCompiledWith() throws IOException {
        String training = json("{'optimizer_config': {'class_name': 'SGD', 'config': {'momentum': 0.9}}}");
        write("a.h5", hdf5(scratch, Map.of("model_config", LSTM, "training_config", training)));
        assertThat(model("a.h5").get("optimizer").asString()).isEqualTo("momentum");
    }

    @Test
    void saysThatAFileIsCutShort() throws IOException {
        for (Map.Entry<String, byte[]> file : lstmFiles().entrySet()) {
            write(file.getKey(), Arrays.copyOf(file.getValue(), file.getValue().length - 10));
            assertRefused(file.getKey(), "cut short");
        }
        machine.write("llama/config.json", LLAMA);
        write("llama/model.safetensors", Arrays.copyOf(safetensors(2, 500), 1000));
        assertRefused("llama", "model.safetensors is cut short");
    }

    @Test
    void randomDamageIsNeverAnInternalError() throws IOException {
        Random random = new Random(1);
        Map<String, byte[]> others = Map.of("config.json", LLAMA.getBytes(UTF_8), "w/a.safetensors", safetensors(3, 2));
        for (Map<String, byte[]> files : List.of(lstmFiles(), others)) {
            for (Map.Entry<String, byte[]> file : new TreeMap<>(files).entrySet()) {
                for (int trial = 0; trial < 60; trial++) {
                    byte[] bytes = file.getValue().clone();
                    bytes[random.nextInt(bytes.length)] = (byte) (trial % 2 == 0 ? random.nextInt() : '0' + trial % 10);
                    write(file.getKey(), bytes);
                    assertThat(machine.run("memory", file.getKey()).err()).doesNotContain("internal error");
                }
            }
        }
    }

    @Test
    void countsTheShardsOfAnUnknownArchitecture() throws IOException {
        machine.write("m/config.json", json("{'model_type': 'novel'}"));
        write("m/model-00001-of-00002.safetensors", safetensors(3, 100));
        assertRefused("m", "only 1 of its 2");
        write("m/model-00002-of-00002.safetensors", safetensors(2, 100));
        write("m/consolidated.safetensors", safetensors(5, 100));
        JsonNode model = model("m");
        assertThat(model.get("parameters").asInt()).isEqualTo(500);
        assertThat(model.get("precision").asString()).isEqualTo("bf16");
        assertThat(model.get("unknown").toString()).contains("novel");
    }

    @Test
    void noticesWeightsThatTheConfigurationDoesNotExplain() throws IOException {
        machine.write(
                "m/config.json", LLAMA.replaceAll("32000|4096|11008", "32").replace("layers\": 32", "layers\": 1"));
        assertThat(model("m").get("complete").asBoolean()).isTrue();
        write("m/model.safetensors", safetensors(50, 1000));
        assertThat(model("m").get("unknown").toString()).contains("50000 values");
    }

    @Test
    void namesTheShardingThatACheckpointShows() throws IOException {
        machine.write("m/config.json", LLAMA);
        machine.write("m/zero_to_fp32.py", "");
        assertThat(model("m").get("unknown").toString()).contains("deepspeed");
        assertThat(machine.run("memory", "m", "--sharding", "none").status()).isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4096  | -4096      | `hidden_size` should be above zero
            4096  | "wide"     | `hidden_size` should be a whole number
            4096  | null       | `hidden_size` is missing
            4096  | 1e30       | `hidden_size` should be a whole number
            : 32, | : 2000000, | attention heads cannot share
            """)
    void namesAnImpossibleFigure(String from, String to, String message) throws IOException {
        machine.write("m/config.json", LLAMA.replace(from, to));
        assertRefused("m", message);
    }

    @Test
    void saysWhatElseIsWrong() throws IOException {
        machine.write("deep/config.json", LLAMA.replace("layers\": 32", "layers\": 2000000000"));
        assertRefused("deep", "impossibly large");
        write("weights.h5", hdf5(scratch, Map.of("backend", "tensorflow")));
        assertRefused("weights.h5", "only weights");
        write("model.pt", archive("archive/data.pkl", "x"));
        assertRefused("model.pt", "files are not read");
        machine.write("empty.keras", "");
        assertRefused("empty.keras", "empty");
        machine.write("lora/adapter_config.json", "{}");
        assertRefused("lora", "only an adapter");
        machine.write("open.json", LSTM.replace("50", "null"));
        assertRefused("open.json", "--sequence-length N");
        machine.write(
                "small.json",
                sequential(layer(
                        "Conv1D", "'name': 'c', 'batch_input_shape': [1, 2, 1], 'filters': 1, 'kernel_size': 5")));
        assertRefused("small.json", "layer `c` (Conv1D): its input is too small");
    }
}
