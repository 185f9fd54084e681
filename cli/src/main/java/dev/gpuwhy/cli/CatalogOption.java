package dev.gpuwhy.cli;

import dev.gpuwhy.internal.knowledge.Knowledge;
import dev.gpuwhy.internal.team.CatalogueException;
import dev.gpuwhy.internal.team.TeamCatalogue;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.ParseException;

/** {@code --catalog}: a team's own faults, beside the built-in ones. */
final class CatalogOption {
    static final Option OPTION =
            Help.option("catalog", "DIR", "Also use your own faults, from the YAML files in this folder.");

    private CatalogOption() {}

    /** The files are checked at once, so that a mistake in one does not show only when a long job has failed. */
    static Supplier<Knowledge> knowledge(CommandLine line, Host host) throws ParseException {
        if (!line.hasOption(OPTION)) {
            return host.catalogue();
        }
        List<Path> folders = new ArrayList<>();
        for (String name : line.getOptionValues(OPTION)) {
            folders.add(host.computer()
                    .path(name)
                    .map(_ -> host.files().getPath(name))
                    .orElseThrow(() -> new ParseException("cannot read " + name + ": it is not a valid file name")));
        }
        try {
            Knowledge extended = TeamCatalogue.extend(host.catalogue().get(), folders);
            return () -> extended;
        } catch (CatalogueException e) {
            throw new ParseException(String.valueOf(e.getMessage()));
        }
    }
}
