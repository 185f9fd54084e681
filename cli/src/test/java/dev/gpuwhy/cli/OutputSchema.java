package dev.gpuwhy.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.nio.file.Path;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** The published schema, closed, so that a field or an id that it does not list fails whichever test prints it. */
public final class OutputSchema {
    static final JsonNode PUBLISHED = new JsonMapper().readTree(Path.of("../docs/gpuwhy.schema.json"));

    private static final Schema CLOSED = compile(close(PUBLISHED.deepCopy()));

    private OutputSchema() {}

    public static JsonNode parse(String output) {
        JsonNode json = new JsonMapper().readTree(output);
        assertThat(CLOSED.validate(json)).as("differences from the schema").isEmpty();
        return json;
    }

    static Schema compile(JsonNode schema) {
        return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(schema);
    }

    private static JsonNode close(JsonNode node) {
        node.forEach(OutputSchema::close);
        if (node instanceof ObjectNode schema && node.has("properties")) {
            schema.put("additionalProperties", false);
        } else if (node instanceof ObjectNode schema && node.has("examples")) {
            schema.set("enum", node.get("examples"));
        }
        return node;
    }
}
