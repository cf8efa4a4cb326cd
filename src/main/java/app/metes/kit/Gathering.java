package app.metes.kit;

import app.metes.model.English;
import app.metes.model.PosixPaths;
import app.metes.model.assessment.EvidenceEntry;
import app.metes.model.catalogue.Platform;
import app.metes.text.Shipped;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One thing to ask of the customer: a row of the table that {@code collect.sh} and the request list share.
 *
 * @param on platforms' ids; empty for all
 * @param settles inputs' and kinds' ids
 * @param couldOpen the kinds that stay unknown if its command is refused
 * @param couldClose the kinds that it may show to be closed, although the configuration exposes them
 * @param formats those in which it comes, where it could close something
 * @param alsoByKit whether the collect-only kit finds the same in its own way
 * @param readAs the formats that show it to have been sent, whatever the file is called
 */
public record Gathering(
        String what,
        List<String> on,
        String file,
        @Nullable String command,
        boolean byHand,
        boolean alsoByKit,
        List<String> settles,
        List<String> couldOpen,
        List<String> couldClose,
        List<String> formats,
        List<String> readAs) {
    /** Among the names that {@code kubectl api-resources} prints, those that hold or serve network policies. */
    static final String POLICIES = "networkpolicies\\.|(tiers|networksets)\\..*projectcalico";

    private static final Pattern SORTS = Pattern.compile("kubectl get ([a-z,]+) .*");
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{([a-z]+)}");
    private static final List<Gathering> ALL = Shipped.yaml(Gathering.class, "gathering.yaml").items().stream()
            .map(row -> new Gathering(
                    English.sentence(row.get("what").textOr("")),
                    row.get("on").texts(),
                    row.get("file").textOr(""),
                    row.get("command").text(),
                    row.get("by-hand").isTrue(),
                    row.get("also-by-kit").isTrue(),
                    row.get("settles").texts(),
                    row.get("could-open").texts(),
                    row.get("could-close").texts(),
                    row.get("formats").texts(),
                    row.get("read-as").texts()))
            .toList();

    /** @param id of an input or a kind */
    public static List<Gathering> settling(String id, Platform platform) {
        List<Gathering> own =
                on(platform).stream().filter(row -> row.settles.contains(id)).toList();
        return own.isEmpty() ? settling("configuration", platform) : own;
    }

    public static List<Gathering> closing(String kind, Platform platform) {
        return on(platform).stream()
                .filter(row -> row.couldClose.contains(kind))
                .toList();
    }

    /** What is left to ask where every file that could settle something has been sent. */
    public static List<Gathering> lastResort(Platform platform) {
        return settling("all-sent", platform);
    }

    static List<Gathering> on(Platform platform) {
        return ALL.stream()
                .filter(row -> row.on.isEmpty() || row.on.contains(platform.id()))
                .toList();
    }

    /** As the customer types it, with its output sent to a file. Null where a person has to answer. */
    public @Nullable String typedFor(Deployment deployment) {
        if (command == null) {
            return null;
        }
        String name = Shell.word(English.or(deployment.workload(), "NAME"));
        String typed = filled(Map.of(
                "engine",
                deployment.engine(),
                "name",
                name,
                "container",
                deployment.platform() == Platform.COMPOSE ? "$(docker compose ps -q " + name + ")" : name,
                "namespace",
                Shell.word(deployment.namespace()),
                "pod",
                "",
                "node",
                "NODE",
                "policies",
                "\"$(kubectl api-resources --verbs=list -o name | grep -E " + Shell.quote(POLICIES)
                        + " | paste -sd, -)\"",
                "volumes",
                "$(" + deployment.engine() + " volume ls -q)",
                "networks",
                "$(" + deployment.engine() + " network ls -q)"));
        return typed.replace("  -o ", " -o ") + " > " + prefixFor(deployment) + file;
    }

    public boolean isByKit() {
        return alsoByKit || (command != null && !byHand);
    }

    /**
     * Whether the customer has sent it: by its format, or by the name that the request list or the kit gives it.
     *
     * @param sent the revision's files from the host
     */
    public boolean isAmong(List<EvidenceEntry> sent, Deployment deployment) {
        if (command == null) {
            return false;
        }
        if (command.contains("{name}") || command.contains("{pod}")) {
            return deployment.running();
        }
        Predicate<String> has = stem -> sent.stream()
                .map(item -> PosixPaths.baseName(item.name()))
                .anyMatch(name -> Stream.of(stem, prefixFor(deployment) + stem)
                        .anyMatch(start -> name.startsWith(start + ".") || name.startsWith(start + "-")));
        Matcher sorts = SORTS.matcher(command.replace("{policies}", "networkpolicies"));
        return sent.stream().anyMatch(item -> readAs.contains(item.format()) || formats.contains(item.format()))
                || has.test(file.substring(0, file.lastIndexOf('.')))
                || (sorts.matches() && Stream.of(sorts.group(1).split(",")).allMatch(has));
    }

    private String prefixFor(Deployment deployment) {
        String typed = String.valueOf(command);
        String about = typed.contains("{namespace}")
                ? deployment.namespace()
                : typed.matches(".*\\{(name|container)}.*") ? deployment.workload() : "";
        return about.isEmpty() ? "" : about.replaceAll("^\\W|[^\\w.-]", "_") + "-";
    }

    String filled(Map<String, String> values) {
        return PLACEHOLDER
                .matcher(String.valueOf(command))
                .replaceAll(found -> Matcher.quoteReplacement(values.getOrDefault(found.group(1), found.group())));
    }
}
