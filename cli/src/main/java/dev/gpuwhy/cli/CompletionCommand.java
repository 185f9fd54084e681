package dev.gpuwhy.cli;

import java.util.List;
import java.util.function.Supplier;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.ParseException;

/** {@code gpuwhy completion}. */
final class CompletionCommand implements Command {
    private final Supplier<List<Command>> commands;
    private final List<Option> common;

    /** @param common the options that every command takes */
    CompletionCommand(Supplier<List<Command>> commands, List<Option> common) {
        this.commands = commands;
        this.common = common;
    }

    @Override
    public String name() {
        return "completion";
    }

    @Override
    public String summary() {
        return "Print the script that completes gpuwhy's commands in a shell.";
    }

    @Override
    public String operands() {
        return "bash|zsh|fish|powershell";
    }

    @Override
    public List<Option> options() {
        return List.of();
    }

    @Override
    public String notes() {
        return """
                Put the line for your shell into its start-up file.

                Examples:
                  eval "$(gpuwhy completion bash)"
                  eval "$(gpuwhy completion zsh)"
                  gpuwhy completion fish | source
                  gpuwhy completion powershell | Out-String | Invoke-Expression
                """;
    }

    @Override
    public int run(CommandLine line, Host host) throws ParseException {
        String shell = String.join(" ", line.getArgList());
        if (!Completions.SHELLS.contains(shell)) {
            throw new ParseException("name one shell: " + String.join(", ", Completions.SHELLS));
        }
        host.out().print(new Completions(commands.get(), common, host.knowledge()).script(shell));
        return ExitStatus.NOTHING_FAILED;
    }
}
