package dev.gpuwhy.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.gpuwhy.cli.FakeMachine.Result;
import dev.gpuwhy.internal.os.LocalComputer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each script is run by its real shell. Bash is required, and the others are tested where they are installed. */
@Timeout(300)
class CompletionTest {
    private static final Map<String, String> ONLY_ANSWER = Map.of(
            "gpuwhy insp", "inspect",
            "gpuwhy check --class", "--classpath",
            "gpuwhy explain x.log --format mark", "markdown",
            "gpuwhy x.log --one", "--one-job",
            "gpuwhy memory --framework to", "torch",
            "gpuwhy plan --gpu A100 torchv", "torchvision",
            "gpuwhy describe CUBLAS_STATUS_ALLOC", "CUBLAS_STATUS_ALLOC_FAILED");

    /** Each loads `script`, and prints what the shell offers for each of the `lines`. */
    private static final Map<String, String> DRIVERS = Map.of(
            "bash", """
            . ./script
            while read -ra COMP_WORDS; do
              COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _gpuwhy; echo "${COMPREPLY[*]}"
            done <lines
            """,
            "fish", """
            source script
            for line in (cat lines); complete -C $line; end
            """,
            "zsh", """
            zmodload zsh/zpty
            zpty shell zsh -f
            zpty -w shell 'autoload compinit; compinit -u -D; . ./script; gpuwhy() { echo $@[-1] >>answers }'
            while read line; do zpty -w shell "$line"$'\\t'; done <lines
            zpty -w shell exit
            zpty -r shell >/dev/null
            cat answers
            """,
            "powershell", """
            Get-Content script | Out-String | Invoke-Expression
            Get-Content lines | ForEach-Object { (TabExpansion2 $_ $_.Length).CompletionMatches.CompletionText -join ' ' }
            """);

    @ParameterizedTest
    @ValueSource(strings = {"bash", "zsh", "fish", "powershell"})
    void completesCommandsOptionsValuesAndNames(String shell, @TempDir Path folder)
            throws IOException, InterruptedException {
        String program = shell.equals("powershell") ? "pwsh" : shell;
        assumeTrue(
                shell.equals("bash") || LocalComputer.create().program(program).isPresent());
        List<String> lines = List.copyOf(ONLY_ANSWER.keySet());
        Files.writeString(
                folder.resolve("script"),
                new FakeMachine().run("completion", shell).out());
        Files.write(folder.resolve("lines"), lines);
        Files.writeString(folder.resolve("driver.ps1"), DRIVERS.get(shell));
        ProcessBuilder builder = new ProcessBuilder(program, "driver.ps1")
                .directory(folder.toFile())
                .redirectErrorStream(true);
        builder.environment()
                .putAll(Map.of(
                        "HOME",
                        folder.toString(),
                        "TERM",
                        "xterm",
                        "POWERSHELL_TELEMETRY_OPTOUT",
                        "1",
                        "POWERSHELL_UPDATECHECK",
                        "Off"));
        Process process = builder.start();
        process.getOutputStream().close();
        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8).lines())
                .containsExactlyElementsOf(lines.stream().map(ONLY_ANSWER::get).toList());
        process.waitFor();
    }

    @Test
    void anUnknownShellGetsTheList() {
        Result result = new FakeMachine().run("completion", "csh");
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("bash, zsh, fish, powershell");
    }

    @Test
    void everyCommandHasHelpWithAnExampleAndAPage() {
        FakeMachine machine = new FakeMachine();
        List<String> commands = machine.run("--help")
                .out()
                .lines()
                .filter(line -> line.matches("  [a-z]+   +[A-Z].*"))
                .map(line -> line.strip().split(" ", 2)[0])
                .toList();
        assertThat(commands).contains("explain", "completion").allSatisfy(command -> {
            assertThat(machine.run(command, "--help").out()).containsPattern("(?s)Examples?:.*gpuwhy " + command);
            assertThat(Path.of("../docs", command + ".md")).exists();
        });
    }
}
