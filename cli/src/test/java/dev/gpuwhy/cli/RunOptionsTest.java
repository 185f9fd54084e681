package dev.gpuwhy.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunOptionsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --fix                                   | name the command to run
            --memory-limit 600 -- job               | takes a size such as 600MiB
            --memory-limit 0 -- job                 | takes a size such as 600MiB
            --device cuda:1 -- job                  | takes a card's index
            --fallback gpu -- job                   | takes `cpu`
            --fix --attempts 0 -- job               | a number from 1
            --stall soon -- job                     | takes a duration
            --cpu --device 1 -- job                 | exclude each other
            --fallback cpu --require-gpu -- job     | exclude each other
            --batch-arg -b -- job -b 8              | --batch-arg needs --fix
            --attempts 2 -- job                     | needs --fix or --fallback
            --fix --batch-arg --bs -- job --bs auto | as in `--bs 64`
            --report no/such/r.json -- job          | its folder does not exist
            --report logs -- job                    | it is a folder
            --report - -- job                       | stdout is the job's
            --log-dir logs/a.log -- job             | a file has that name
            """)
    void aMistakeIsNamedBeforeTheJobStarts(String arguments, String complaint) throws IOException {
        FakeMachine machine = new FakeMachine();
        machine.write("logs/a.log", "");

        FakeMachine.Result result = machine.run(("run " + arguments).split(" "));

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains(complaint).hasLineCount(1);
    }
}
