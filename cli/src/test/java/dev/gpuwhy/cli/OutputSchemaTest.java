package dev.gpuwhy.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gpuwhy.internal.facts.Ids;
import dev.gpuwhy.internal.knowledge.RemedyKind;
import dev.gpuwhy.internal.tools.KnowledgeCompiler;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Every test that reads JSON holds it to the schema. These cover the catalogue and the schema itself. */
class OutputSchemaTest {
    private final FakeMachine machine = new FakeMachine();

    @Test
    void theReportOfEverySampleFits() throws IOException {
        int count = 0;
        for (Object file : KnowledgeCompiler.readAll(Path.of("../core/src/main/knowledge/faults"))
                .values()) {
            if (((Map<?, ?>) file).get("samples") instanceof List<?> samples) {
                for (Object sample : samples) {
                    machine.write("logs/" + count++ + ".log", sample.toString());
                }
            }
        }
        assertThat(machine.run("explain", "--format", "json", "logs").json().get("reports"))
                .hasSize(count)
                .hasSizeGreaterThan(100);
        assertThat(machine.run("explain", "--format", "json", "--one-job", "logs/1.log", "logs/2.log")
                        .json()
                        .get("reports"))
                .hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "700", "xid 79", "tf-pool-starves-library-handle"})
    void descriptionsFit(String name) {
        assertThat(machine.run("describe", "--format", "json", name).json().get("entries"))
                .isNotEmpty();
    }

    @Test
    void thePublishedSchemaAllowsANewFieldButNotAMissingOne() throws IOException {
        ObjectNode stored =
                (ObjectNode) OutputSchema.parse(Files.readString(Path.of("src/test/resources/run-report-1.json")));
        ObjectNode report = (ObjectNode) stored.at("/reports/0");
        report.put("added_later", true);
        assertThat(OutputSchema.compile(OutputSchema.PUBLISHED).validate(stored))
                .isEmpty();
        assertThatThrownBy(() -> OutputSchema.parse(stored.toString())).hasMessageContaining("added_later");
        report.remove("cause");
        assertThat(OutputSchema.compile(OutputSchema.PUBLISHED).validate(stored))
                .isNotEmpty();
    }

    @Test
    void everyKindOfRemedyIsListed() {
        assertThat(OutputSchema.PUBLISHED
                        .at("/$defs/remedy_kind/examples")
                        .valueStream()
                        .map(JsonNode::stringValue))
                .containsExactlyElementsOf(
                        Stream.of(RemedyKind.values()).map(Ids::of).toList());
    }
}
