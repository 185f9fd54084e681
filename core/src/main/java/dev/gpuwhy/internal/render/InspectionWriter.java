package dev.gpuwhy.internal.render;

import dev.gpuwhy.internal.facts.Coverage;
import dev.gpuwhy.internal.facts.GpuCode;
import dev.gpuwhy.internal.facts.Ids;
import dev.gpuwhy.internal.facts.Target;
import dev.gpuwhy.internal.report.Inspection;
import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** What {@code inspect} prints, in each format. */
public final class InspectionWriter {
    private final Inspection inspection;

    public InspectionWriter(Inspection inspection) {
        this.inspection = inspection;
    }

    public void text(Page page) {
        for (Inspection.File file : inspection.files()) {
            page.line(Page.Style.BOLD, file.path(), Page.Style.PLAIN, ": " + size(file.code()));
            page.wrapped(Page.Style.DIM, "  machine code: ", 16, Page.Style.PLAIN, targets(file.code(), false));
            page.wrapped(Page.Style.DIM, "  PTX:          ", 16, Page.Style.PLAIN, targets(file.code(), true));
            for (Inspection.Fit fit : file.fits()) {
                Page.Style style = fit.cannotRun()
                        ? Page.Style.ERROR
                        : fit.coverage().fit() == Coverage.Fit.NATIVE ? Page.Style.GOOD : Page.Style.CAUTION;
                page.wrapped(style, "  " + card(fit) + ": ", 4, Page.Style.PLAIN, verdict(fit));
            }
        }
        inspection
                .empty()
                .forEach(path -> page.line(Page.Style.BOLD, path, Page.Style.PLAIN, ": no file in it holds GPU code"));
        inspection
                .notChecked()
                .forEach(gap -> page.wrapped(Page.Style.CAUTION, "not checked: ", 2, Page.Style.PLAIN, gap));
        page.flush();
    }

    public void markdown(Markdown markdown) {
        for (Inspection.File file : inspection.files()) {
            markdown.print("## " + markdown.code(file.path()) + ": " + size(file.code()) + "\n\n");
            if (!file.code().isEmpty()) {
                markdown.print("| Target | Kind | Modules |\n|---|---|---:|\n");
                file.code()
                        .modulesByTarget()
                        .forEach((target, count) ->
                                markdown.print("| `" + target + "` | " + kind(target) + " | " + count + " |\n"));
                markdown.print("\n");
            }
            file.fits()
                    .forEach(fit -> markdown.print(
                            "**" + markdown.plain(card(fit)) + ":** " + markdown.prose(verdict(fit)) + "\n\n"));
        }
        inspection
                .empty()
                .forEach(path -> markdown.print("No file in " + markdown.code(path) + " holds GPU code.\n\n"));
        inspection.notChecked().forEach(gap -> markdown.print("**Not checked:** " + markdown.prose(gap) + "\n\n"));
    }

    public void json(PrintWriter out) {
        JsonDocument json = new JsonDocument(out);
        json.objects("files", inspection.files(), file -> {
            json.string("path", file.path());
            json.number("modules", file.code().modules());
            json.objects("targets", List.copyOf(file.code().modulesByTarget().entrySet()), target -> {
                json.string("target", target.getKey().toString());
                json.string("kind", kind(target.getKey()));
                json.number("modules", target.getValue());
            });
            json.objects("gpus", file.fits(), fit -> fit(json, fit));
        });
        json.strings("not_checked", inspection.notChecked());
        json.end();
    }

    private static void fit(JsonDocument json, Inspection.Fit fit) {
        json.string("gpu", fit.gpu());
        json.string("compute_capability", fit.capability().toString());
        json.string("runs", fit.isInDoubt() ? "unknown" : Ids.of(fit.coverage().fit()));
        json.number("native_modules", fit.coverage().machineCode());
        json.number("ptx_modules", fit.coverage().ptxOnly());
        json.number("uncovered_modules", fit.coverage().none());
        fit.driverCompiles().ifPresent(compiles -> json.flag("driver_compiles_ptx", compiles));
        fit.neededDriver().ifPresent(driver -> json.string("driver_for_ptx", driver.toString()));
    }

    private static String kind(Target target) {
        return target.ptx() ? "ptx" : "cubin";
    }

    private static String size(GpuCode code) {
        return code.isEmpty()
                ? "holds no GPU code"
                : Wording.count(code.modules(), "module")
                        + (code.hasKernels() ? "" : " without kernels; any that it has are stored in another form");
    }

    private static String targets(GpuCode code, boolean ptx) {
        String list = code.modulesByTarget().entrySet().stream()
                .filter(target -> target.getKey().ptx() == ptx)
                .map(target -> target.getKey() + "(" + target.getValue() + ")")
                .collect(Collectors.joining(" "));
        return list.isEmpty() && !code.isEmpty() ? "none" : list;
    }

    private static String card(Inspection.Fit fit) {
        return Wording.card(fit.gpu(), fit.capability());
    }

    private static String verdict(Inspection.Fit fit) {
        Coverage coverage = fit.coverage();
        if (fit.isInDoubt()) {
            return "unknown: " + coverage.none() + " of " + Wording.count(coverage.modules(), "module")
                    + " hold no code for it by today's rules, but the card is newer than gpuwhy's tables";
        }
        return switch (coverage.fit()) {
            case NATIVE -> "runs natively";
            case NONE -> "cannot run: no module holds machine code or PTX for this card";
            case PTX ->
                (fit.driverCompiles().orElse(true) ? "runs after" : "cannot run here: it needs") + " a PTX compile of "
                        + Wording.count(coverage.ptxOnly(), "module") + driver(fit);
            case PARTLY ->
                "partly covered: of " + Wording.count(coverage.modules(), "module") + ", " + coverage.none()
                        + " without code for this card (they may serve other cards only), " + coverage.machineCode()
                        + " native"
                        + (coverage.ptxOnly() == 0
                                ? ""
                                : ", " + coverage.ptxOnly() + " after a PTX compile" + driver(fit));
        };
    }

    private static String driver(Inspection.Fit fit) {
        Optional<String> needs = fit.neededDriver().map(driver -> "driver " + driver + " or newer");
        if (fit.driverCompiles().isEmpty()) {
            return needs.map(driver -> ", which takes " + driver)
                    .orElse(", if the driver is new enough, which gpuwhy's tables do not tell");
        }
        return fit.driverCompiles().get()
                ? ", which the driver can do"
                : ", which the driver is too old for"
                        + needs.map(driver -> " (it takes " + driver + ")").orElse("");
    }
}
