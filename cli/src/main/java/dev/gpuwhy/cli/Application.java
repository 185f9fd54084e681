package dev.gpuwhy.cli;

import dev.gpuwhy.internal.render.SafeText;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.MissingArgumentException;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;
import org.apache.commons.cli.UnrecognizedOptionException;

/** Picks the command, parses its options, and turns every failure into one line and an exit status. */
final class Application {
    static final Option DEBUG = new Option(null, "debug", false, "Show the stack trace if gpuwhy itself fails.");

    private static final Option HELP = new Option("h", "help", false, "Show this help.");
    private static final List<Option> COMMON = List.of(LanguageOption.OPTION, DEBUG, HELP);
    private static final Command DEFAULT = new ExplainCommand();
    private static final List<Command> COMMANDS = List.of(
            DEFAULT,
            new DescribeCommand(),
            new CheckCommand(),
            new InspectCommand(),
            new PlanCommand(),
            new MemoryCommand(),
            new RunCommand(),
            new ServeCommand(),
            new CompletionCommand(() -> Application.COMMANDS, COMMON));

    private final Host host;

    Application(Host host) {
        this.host = host;
    }

    int run(String... args) {
        boolean debug = Stream.of(args).takeWhile(arg -> !arg.equals("--")).anyMatch("--debug"::equals);
        try {
            return dispatch(new ArrayList<>(List.of(args)));
        } catch (RuntimeException | VirtualMachineError bug) {
            complain("internal error (" + bug + ")" + (debug ? "" : "; --debug shows where"));
            if (debug) {
                bug.printStackTrace(host.err());
            }
            return ExitStatus.BAD_INPUT;
        } finally {
            host.out().flush();
            host.err().flush();
        }
    }

    /** {@code gpuwhy FILE} and piped input mean {@code explain}. */
    private int dispatch(List<String> args) {
        String first =
                args.stream().filter(arg -> !arg.equals("--debug")).findFirst().orElse("");
        for (Command command : COMMANDS) {
            if (command.name().equals(first)) {
                args.remove(first);
                return run(command, args);
            }
        }
        if (first.equals("--version") || first.equals("-V")) {
            String release = Application.class.getPackage().getImplementationVersion();
            return print("gpuwhy " + Objects.requireNonNullElse(release, "(unpackaged)") + "\n");
        }
        boolean bareWord = !first.isEmpty() && !first.contains(".") && !exists(first);
        if (first.equals("--help")
                || first.equals("-h")
                || (bareWord && first.equals("help"))
                || (args.isEmpty() && host.isTerminal(Host.Stream.IN))) {
            return print(Help.overview(COMMANDS));
        }
        List<String> near = bareWord
                ? Suggestions.nearest(
                        first, COMMANDS.stream().map(Command::name).toList())
                : List.of();
        return near.isEmpty()
                ? run(DEFAULT, args)
                : complain("there is no command or file `" + first + "`; did you mean " + near.getFirst() + "?");
    }

    private int run(Command command, List<String> args) {
        Options options = new Options();
        command.options().forEach(options::addOption);
        COMMON.forEach(options::addOption);
        String seeHelp = "see `gpuwhy " + command.name() + " --help`";
        try {
            // An abbreviation would stop working when a later release adds a similar option.
            CommandLine line = DefaultParser.builder()
                    .setAllowPartialMatching(false)
                    .setStripLeadingAndTrailingQuotes(false)
                    .get()
                    .parse(options, args.toArray(String[]::new));
            return line.hasOption(HELP)
                    ? print(Help.of(command, options.getOptions()))
                    : command.run(line, host.with(LanguageOption.of(line, host), CatalogOption.knowledge(line, host)));
        } catch (UnrecognizedOptionException e) {
            List<String> near = Suggestions.nearest(
                    e.getOption(),
                    options.getOptions().stream()
                            .map(option -> "--" + option.getLongOpt())
                            .toList());
            return complain("unknown option " + e.getOption() + "; "
                    + (near.isEmpty() ? seeHelp : "did you mean " + near.getFirst() + "?"));
        } catch (MissingArgumentException e) {
            return complain("--" + e.getOption().getLongOpt() + " needs a value; " + seeHelp);
        } catch (ParseException e) {
            return complain(String.valueOf(e.getMessage()));
        }
    }

    private boolean exists(String name) {
        try {
            return Files.exists(host.files().getPath(name));
        } catch (InvalidPathException e) {
            return false;
        }
    }

    private int print(String text) {
        host.out().print(text);
        return ExitStatus.NOTHING_FAILED;
    }

    private int complain(String problem) {
        host.err().println(SafeText.of("gpuwhy: " + problem));
        return ExitStatus.BAD_INPUT;
    }
}
