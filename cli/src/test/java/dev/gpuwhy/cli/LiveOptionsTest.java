package dev.gpuwhy.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LiveOptionsTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            check --device 0,                it needs --live
            check --live --device first,     `first` is not one
            check --live --device=-1,        `-1` is not one
            check --live --gpu 7.5,          does not go with --gpu
            check --live --from node.json,   does not go with --from
            check --live --timeout soon,     a whole number of seconds
            """)
    void badUsageIsRefusedBeforeAnythingRuns(String words, String reason) {
        FakeMachine.Result result = new FakeMachine().run(words.split(" "));
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err().replaceAll("\\s+", " ")).contains(reason);
        assertThat(result.out()).isEmpty();
    }
}
