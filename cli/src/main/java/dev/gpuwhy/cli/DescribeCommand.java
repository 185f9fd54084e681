package dev.gpuwhy.cli;

import dev.gpuwhy.internal.reason.Describer;
import dev.gpuwhy.internal.report.Description;
import java.util.List;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.ParseException;

/** {@code gpuwhy describe}. */
final class DescribeCommand implements Command {
    @Override
    public String name() {
        return "describe";
    }

    @Override
    public String summary() {
        return "Say what a fault id, a cause, an NVIDIA status or an Xid means.";
    }

    @Override
    public String operands() {
        return "[NAME]";
    }

    @Override
    public List<Option> options() {
        return List.of(Format.OPTION, CatalogOption.OPTION);
    }

    @Override
    public String notes() {
        return """
                NAME is a name, a number or a status's sentence. Without it, the causes and their faults are listed.

                Examples:
                  gpuwhy describe CUDNN_STATUS_BAD_PARAM
                  gpuwhy describe cuda 700
                  gpuwhy describe xid 79
                """;
    }

    @Override
    public int run(CommandLine line, Host host) throws ParseException {
        Format format = Format.of(line);
        Describer describer = new Describer(host.knowledge());
        String name = String.join(" ", line.getArgList());
        List<Description> found = name.isEmpty() ? describer.causes() : describer.describe(name);
        if (found.isEmpty()) {
            List<String> near = Suggestions.nearest(name, describer.names());
            String hint = near.isEmpty()
                    ? "`gpuwhy describe` lists the causes and faults"
                    : "the nearest names are " + String.join(", ", near);
            throw new ParseException("no fault, cause, status or Xid is called `" + name + "`; " + hint);
        }
        format.writer(host, true).describe(found);
        return ExitStatus.NOTHING_FAILED;
    }
}
