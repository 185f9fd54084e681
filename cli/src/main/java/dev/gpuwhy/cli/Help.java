package dev.gpuwhy.cli;

import java.util.Collection;
import java.util.List;
import org.apache.commons.cli.Option;

/** The help pages. */
final class Help {
    private static final String ROW = "  %-21s %s\n";

    private Help() {}

    static Option option(String name, String argument, String description) {
        return Option.builder()
                .longOpt(name)
                .hasArg()
                .argName(argument)
                .desc(description)
                .get();
    }

    static String overview(List<Command> commands) {
        StringBuilder page = new StringBuilder(
                "Usage: gpuwhy COMMAND [OPTIONS] ...\nFrom a useless GPU error to a running job.\n\n");
        commands.forEach(command -> page.append(ROW.formatted(command.name(), command.summary())));
        return page + """

                `gpuwhy COMMAND --help` shows a command's options, and `gpuwhy --version` the version.

                Examples:
                  gpuwhy train.log
                  python train.py 2>&1 | gpuwhy
                  gpuwhy check
                  gpuwhy run --fix -- python train.py
                """;
    }

    static String of(Command command, Collection<Option> options) {
        StringBuilder page = new StringBuilder("Usage: gpuwhy " + command.name() + " [OPTIONS] " + command.operands()
                + "\n" + command.summary() + "\n\n");
        for (Option option : options) {
            String argument = option.hasArg() ? " " + option.getArgName() : "";
            page.append(ROW.formatted("--" + option.getLongOpt() + argument, option.getDescription()));
        }
        return page + "\n" + command.notes();
    }
}
