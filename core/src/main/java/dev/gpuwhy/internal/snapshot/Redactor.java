package dev.gpuwhy.internal.snapshot;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Takes user names, host names and secrets out of text that is going to other people. */
public final class Redactor {
    /** Findings depend on these fields, and they hold only names that NVIDIA, a package or gpuwhy chose. */
    private static final Set<String> FIXED_FIELDS = Set.of(
            "format",
            "taken",
            "os",
            "container",
            "kind",
            "name",
            "own_name",
            "library",
            "needed_by",
            "other_release",
            "file",
            "route",
            "framework",
            "call",
            "status",
            "uuid",
            "CUDA_VISIBLE_DEVICES",
            "CUDA_DEVICE_ORDER");
    /** The default users and hosts of common images, which identify nobody and also name folders. */
    private static final Set<String> COMMON_NAMES =
            Set.of("root", "user", "nvidia", "cuda", "conda", "python", "ubuntu", "debian", "localhost");

    private static final Pattern HOME =
            Pattern.compile("(?i)([/\\\\](?:home\\d*|Users|Documents and Settings)[/\\\\])[^/\\\\:;]+");
    private static final Pattern SERVER = Pattern.compile("(?<![^\\s;:])\\\\\\\\[^\\\\?.][^\\\\]*(?=\\\\)");
    private static final Pattern SECRET = Pattern.compile(
            "(?<=://)[^/@\\s]+(?=@)|(?<![A-Za-z0-9])(?:hf_|gh[pousr]_|github_pat_|glpat-|sk-|xox[abp]-|AKIA|eyJ)[\\w.-]{12,}"
                    + "|(?i:(?<=token=|password=|secret=|key=))[^\\s:;&/]+");

    private final Optional<String> home;
    private final Map<Pattern, String> names = new LinkedHashMap<>();

    public Redactor(Optional<String> home, Collection<String> users, Collection<String> hosts) {
        this.home = home.map(folder -> folder.replaceFirst("[/\\\\]+$", "")).filter(folder -> folder.length() > 3);
        hosts.forEach(host -> hide(host, "HOST"));
        hosts.forEach(host -> hide(host.replaceFirst("\\..*", ""), "HOST"));
        users.forEach(user -> hide(user, "USER"));
    }

    private void hide(String name, String placeholder) {
        if (!name.isBlank() && !COMMON_NAMES.contains(name.toLowerCase(Locale.ROOT))) {
            names.put(Pattern.compile("(?iu)(?<![\\p{L}\\d])" + Pattern.quote(name) + "(?!\\p{L})"), placeholder);
        }
    }

    String apply(String field, String text) {
        return FIXED_FIELDS.contains(field) ? text : redact(text);
    }

    public String redact(String text) {
        String clean = SECRET.matcher(text).replaceAll("SECRET");
        if (home.isPresent()) {
            clean = clean.replaceAll("(?<![\\w.-])" + Pattern.quote(home.get()) + "(?![\\w.-])", "~");
        }
        clean = HOME.matcher(clean).replaceAll("$1USER");
        clean = SERVER.matcher(clean).replaceAll("\\\\\\\\HOST");
        for (Map.Entry<Pattern, String> name : names.entrySet()) {
            clean = name.getKey().matcher(clean).replaceAll(name.getValue());
        }
        return clean;
    }
}
