package dev.gpuwhy.cli;

import dev.gpuwhy.internal.language.Language;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.ParseException;

/** {@code --lang}, and the locale that stands in for it. */
final class LanguageOption {
    static final Option OPTION = Help.option("lang", "LANG", "The language of the output.");

    private LanguageOption() {}

    static Language of(CommandLine line, Host host) throws ParseException {
        if (!MachineOptions.last(line, OPTION).orElse("en").equals("en")) {
            throw new ParseException("--lang takes en");
        }
        return host.language();
    }
}
