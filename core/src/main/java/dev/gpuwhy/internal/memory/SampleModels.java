package dev.gpuwhy.internal.memory;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jhdf.HdfFile;
import io.jhdf.WritableHdfFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** A small model in each form, on which the start-up cache is trained. */
public final class SampleModels {
    private static final String KERAS = """
            {"class_name": "Functional", "config": {"input_layers": ["in", 0, 0], "output_layers": ["rest", 0, 0], "layers": [
              {"class_name": "InputLayer", "name": "in", "config": {"batch_shape": [null, 32, 3]}},
              {"class_name": "Sequential", "name": "rest", "inbound_nodes": [[["in", 0, 0]]], "config": {"layers": [
                {"class_name": "Conv1D", "config": {"filters": 8, "kernel_size": 3, "activation": "relu"}},
                {"class_name": "BatchNormalization", "config": {"axis": -1}},
                {"class_name": "MaxPooling1D", "config": {"pool_size": 2}},
                {"class_name": "Add", "config": {}},
                {"class_name": "LSTM", "config": {"units": 8}},
                {"class_name": "Dense", "config": {"units": 1}}]}}]}}""";
    private static final String TRANSFORMER = """
            {"model_type": "llama", "architectures": ["LlamaForCausalLM"], "vocab_size": 32000, "hidden_size": 1024,
             "intermediate_size": 4096, "num_hidden_layers": 4, "num_attention_heads": 8}""";

    private SampleModels() {}

    public static List<Path> writeTo(Path folder) throws IOException {
        Path archive = folder.resolve("model.keras");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(archive))) {
            zip.putNextEntry(new ZipEntry("config.json"));
            zip.write(KERAS.getBytes(UTF_8));
        }
        Path hdf5 = folder.resolve("model.h5");
        try (WritableHdfFile file = HdfFile.write(hdf5)) {
            file.putAttribute("model_config", KERAS);
        }
        Files.writeString(folder.resolve("config.json"), TRANSFORMER);
        return List.of(archive, hdf5, folder);
    }
}
