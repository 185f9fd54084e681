package dev.gpuwhy.internal.plan;

import static dev.gpuwhy.internal.explain.Logs.KNOWLEDGE;

import dev.gpuwhy.internal.facts.Version;
import dev.gpuwhy.internal.plan.Site.Platform;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Asks the planner in few words. An empty driver or Python is unknown. */
final class Plans {
    private Plans() {}

    static Site site(String capability, String driver, Platform platform, String python) {
        return new Site(
                Stream.of(capability.split(" ", -1))
                        .map(one -> new Site.Card("", Version.of(one)))
                        .toList(),
                Version.parse(driver),
                platform,
                Version.parse(python),
                Optional.empty());
    }

    static Site linux(String capability, String driver, String python) {
        return site(capability, driver, Platform.LINUX, python);
    }

    static Site windows(String capability, String driver, String python) {
        return site(capability, driver, Platform.WINDOWS, python);
    }

    static Request request(String packages) {
        return Request.of(
                Stream.of(packages.split(" ", -1)).map(Requirement::parse).toList());
    }

    static Answer answer(String packages, Site site) {
        return new Planner(KNOWLEDGE, Optional.empty()).answer(request(packages), site);
    }

    static Plan best(String packages, Site site) {
        return answer(packages, site).plans().getFirst();
    }

    static String commands(String packages, Site site, Installer installer) {
        Answer answer = new Planner(KNOWLEDGE, Optional.of(installer)).answer(request(packages), site);
        return String.join("\n", answer.plans().getFirst().commands());
    }

    static List<String> changes(Answer answer) {
        return answer.changes().stream().map(Answer.Change::text).toList();
    }
}
