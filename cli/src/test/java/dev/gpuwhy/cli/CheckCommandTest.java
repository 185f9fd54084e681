package dev.gpuwhy.cli;

import static dev.gpuwhy.cli.Installation.SITE;
import static dev.gpuwhy.cli.Installation.verdict;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gpuwhy.internal.os.CommandRunner;
import java.io.IOException;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class CheckCommandTest {
    private Installation box;

    @BeforeEach
    void setUp() throws IOException {
        box = new Installation();
        box.torch();
    }

    private String environment(String... options) {
        JsonNode found = box.check(Stream.concat(Stream.of("--gpu", "T4"), Stream.of(options))
                        .toArray(String[]::new))
                .at("/snapshot/environment");
        return found.get("kind").asString() + " " + found.get("location").asString() + " "
                + found.path("python").asString("") + " "
                + found.get("frameworks").size();
    }

    @Test
    void findsTheEnvironmentHoweverItIsNamed() throws IOException {
        assertThat(environment()).isEqualTo("venv /venv 3.11 1");
        box.machine.environment.clear();
        assertThat(environment()).isEqualTo("none   0");
        assertThat(environment("--env", SITE)).startsWith("folder").endsWith(" 1");
        box.put("/usr/bin/python3.11", new NativeFile("python"));
        box.link("/venv/bin/python", "/usr/bin/python3.11");
        assertThat(environment("--python", "/venv/bin/python")).isEqualTo("venv /venv 3.11 1");
        box.link("/project/.venv", "/venv");
        assertThat(environment("--env", "/project")).isEqualTo("venv /project/.venv 3.11 1");
    }

    @Test
    void asksAShimWhereItLeads() throws IOException {
        box.machine.environment.clear();
        box.machine.environment.put("PATH", "/shims");
        box.machine.write("/shims/python", "#!/bin/sh");
        box.machine.commands = (_, _, _) -> new CommandRunner.Outcome(OptionalInt.of(0), "/venv/bin/python", "", false);
        assertThat(environment()).isEqualTo("venv /venv 3.11 1");
    }

    @Test
    void aSystemPythonSeesTheUsersOwnPackagesFirst() throws IOException {
        box.put("/usr/bin/python2.7", new NativeFile("python"));
        box.machine.write("/usr/lib/python2.7/os.py", "");
        box.machine.environment.put("HOME", "/home/ada");
        for (String site :
                List.of("/usr/local/lib/python2.7/dist-packages/", "/home/ada/.local/lib/python2.7/site-packages/")) {
            String version = site.contains("ada") ? "0.4.1" : "1.0.0";
            box.machine.write(site + "torch/__init__.py", "");
            box.machine.write(site + "torch/version.py", "__version__ = '" + version + "'\ncuda = None\n");
            assertThat(box.check("--python", "/usr/bin/python2.7", "--gpu", "T4")
                            .get("facts")
                            .toString())
                    .contains(version, "\"python\":\"2.7\"");
        }
    }

    @ParameterizedTest
    @CsvSource({"rtx4090, 8.9", "4090, 8.9", "1080ti, 6.1", "NVIDIA GeForce GTX 1650, 7.5", "sm_86, 8.6", "12.0, 12.0"})
    void takesACardAsPeopleTypeIt(String name, String capability) {
        assertThat(box.check("--gpu", name).at("/facts/compute_capability").asString())
                .isEqualTo(capability);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        --env /absent              | cannot use /absent: no such file
        --env /sys                 | holds no Python environment
        --env /venv/pyvenv.cfg     | use --python
        --python /venv             | use --env
        --python /venv/pyvenv.cfg  | does not belong to a Python installation
        --classpath /absent.jar    | /absent.jar: no such file
        --env /venv --python x     | give only one
        --gpu RTX4091              | nearest: RTX 4090
        --driver 12.4              | the driver's version
        --os beos                  | linux or windows
        --timeout 0                | whole number of seconds
        --framework caffe          | --framework takes one of
        /venv                      | did you mean --env /venv?
        --from /venv/pyvenv.cfg    | it is not a snapshot
        --from a --save b          | does not go with --from
        --save /absent/a.json      | cannot write /absent/a.json: no such folder
        """)
    void refusesBadInputAndSaysWhy(String options, String message) {
        FakeMachine.Result result = box.machine.run(("check " + options).split(" "));
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains(message).hasLineCount(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "markdown"})
    void aProcessNameStaysText(String format) throws IOException {
        box.driver(Installation.card(
                0,
                "NVIDIA A100",
                "8.0",
                5,
                ",\"holders\":[{\"pid\":1,\"process\":\"evil\\u001b[2J\",\"computes\":true}]"));
        assertThat(box.machine.run("check", "--all", "--format", format).out())
                .contains("evil?")
                .doesNotContain("\033");
    }

    @Test
    void listsTheLoadedFilesOnRequest() {
        assertThat(verdict(box.check("--gpu", "T4"))).isEqualTo("none");
        assertThat(box.machine.run("check", "--gpu", "T4").out())
                .contains("runtime 12.6, cuDNN 9.5.1")
                .doesNotContain("libcudart");
        assertThat(box.machine.run("check", "--gpu", "T4", "--all").out())
                .contains("libcudart.so.12 (12.6), through RPATH");
    }
}
