package dev.gpuwhy.cli;

import dev.gpuwhy.internal.language.Language;
import dev.gpuwhy.internal.render.SafeText;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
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
        List<String> own = Stream.of(args).takeWhile(arg -> !arg.equals("--")).toList();
        boolean debug = own.contains("--debug");
        try {
            boolean talksOnError = Set.of("run", "serve").contains(commandIn(own)) && !own.contains("--help");
            Language language = LanguageOption.of(own, host, talksOnError ? Host.Stream.ERR : Host.Stream.OUT);
            return new Application(host.with(language, host.catalogue())).dispatch(new ArrayList<>(List.of(args)));
        } catch (ParseException e) {
            return complain(String.valueOf(e.getMessage()));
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
        Language language = host.language();
        String first = commandIn(args);
        for (Command command : COMMANDS) {
            if (command.name().equals(first)) {
                args.remove(first);
                return run(command, args);
            }
        }
        if (first.equals("--version") || first.equals("-V")) {
            // Installed, gpuwhy is a module, which has no manifest.
            Module module = Application.class.getModule();
            String release = module.isNamed()
                    ? module.getDescriptor().rawVersion().orElse(null)
                    : Application.class.getPackage().getImplementationVersion();
            return print("gpuwhy " + Objects.requireNonNullElse(release, "(unpackaged)") + "\n");
        }
        boolean bareWord = !first.isEmpty() && !first.contains(".") && !exists(first);
        if (first.equals("--help")
                || first.equals("-h")
                || (bareWord && first.equals("help"))
                || (first.isEmpty() && !args.contains("") && host.isTerminal(Host.Stream.IN))) {
            new Help(host).overview(COMMANDS);
            return ExitStatus.NOTHING_FAILED;
        }
        List<String> near = bareWord
                ? Suggestions.nearest(
                        first, COMMANDS.stream().map(Command::name).toList())
                : List.of();
        return near.isEmpty()
                ? run(DEFAULT, args)
                : complain(
                        language.say("there is no command or file `{0}`; did you mean {1}?", first, near.getFirst()));
    }

    /** The first word that is not an option of every command. */
    private static String commandIn(List<String> args) {
        for (int i = 0; i < args.size(); i++) {
            String word = args.get(i);
            boolean isLanguage = word.startsWith(LanguageOption.FLAG + "=")
                    || (word.equals(LanguageOption.FLAG) && i + 1 < args.size())
                    || (i > 0 && args.get(i - 1).equals(LanguageOption.FLAG));
            if (!isLanguage && !word.equals("--debug")) {
                return word;
            }
        }
        return "";
    }

    static List<String> helpTexts() {
        return COMMANDS.stream()
                .flatMap(command -> Help.texts(command, options(command).getOptions()).stream())
                .toList();
    }

    private static Options options(Command command) {
        Options options = new Options();
        command.options().forEach(options::addOption);
        COMMON.forEach(options::addOption);
        return options;
    }

    private int run(Command command, List<String> args) {
        Options options = options(command);
        Language language = host.language();
        String seeHelp = language.say("see `gpuwhy {0} --help`", command.name());
        try {
            // An abbreviation would stop working when a later release adds a similar option.
            CommandLine line = DefaultParser.builder()
                    .setAllowPartialMatching(false)
                    .setStripLeadingAndTrailingQuotes(false)
                    .get()
                    .parse(options, args.toArray(String[]::new));
            if (line.hasOption(HELP)) {
                new Help(host).of(command, options.getOptions());
                return ExitStatus.NOTHING_FAILED;
            }
            return command.run(line, host.with(language, CatalogOption.knowledge(line, host)));
        } catch (UnrecognizedOptionException e) {
            List<String> near = Suggestions.nearest(
                    e.getOption(),
                    options.getOptions().stream()
                            .map(option -> "--" + option.getLongOpt())
                            .toList());
            return complain(language.say(
                    "unknown option {0}; {1}",
                    e.getOption(), near.isEmpty() ? seeHelp : language.say("did you mean {0}?", near.getFirst())));
        } catch (MissingArgumentException e) {
            return complain(
                    language.say("{0} needs a value; {1}", "--" + e.getOption().getLongOpt(), seeHelp));
        } catch (ParseException e) {
            return complain(language.translate(String.valueOf(e.getMessage())));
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
