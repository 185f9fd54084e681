package dev.gpuwhy.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jhdf.HdfFile;
import io.jhdf.WritableHdfFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Small model files. JSON is written with single quotes. */
final class ModelFixtures {
    /** 20 units on one feature, and one output: 4 * 20 * 22 + 21 parameters. */
    static final String LSTM =
            sequential(layer("LSTM", "'batch_input_shape': [null, 50, 1], 'units': 20"), layer("Dense", "'units': 1"));

    /** The figures of Llama 2 7B. */
    static final String LLAMA = json("""
            {'model_type': 'llama', 'architectures': ['LlamaForCausalLM'], 'vocab_size': 32000, 'hidden_size': 4096,
             'intermediate_size': 11008, 'num_hidden_layers': 32, 'num_attention_heads': 32, 'torch_dtype': 'float16'}""");

    private ModelFixtures() {}

    static String json(String text) {
        return text.replace('\'', '"');
    }

    static String layer(String kind, String config) {
        return json("{'class_name': '" + kind + "', 'config': {" + config + "}}");
    }

    static String sequential(String... layers) {
        return layer("Sequential", "'layers': [" + String.join(", ", layers) + "]");
    }

    static byte[] archive(String name, String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.putNextEntry(new ZipEntry(name));
            zip.write(text.getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }

    static byte[] hdf5(Path scratch, Map<String, String> attributes) throws IOException {
        Path file = scratch.resolve("written.h5");
        try (WritableHdfFile hdf = HdfFile.write(file)) {
            attributes.forEach(hdf::putAttribute);
            hdf.putDataset("weights", new float[100]);
        }
        return Files.readAllBytes(file);
    }

    /** So many tensors of 16-bit values. */
    static byte[] safetensors(int tensors, int elements) {
        StringBuilder header = new StringBuilder("{'__metadata__': {'format': 'pt'}");
        for (int i = 0; i < tensors; i++) {
            header.append(", 'w%d': {'dtype': 'BF16', 'shape': [%d, 1], 'data_offsets': [%d, %d]}"
                    .formatted(i, elements, 2 * i * elements, 2 * (i + 1) * elements));
        }
        byte[] text = json(header + "}").getBytes(UTF_8);
        return ByteBuffer.allocate(Long.BYTES + text.length + 2 * tensors * elements)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putLong(text.length)
                .put(text)
                .array();
    }
}
