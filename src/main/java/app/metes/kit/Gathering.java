package app.metes.kit;

import app.metes.model.English;
import app.metes.model.catalogue.Platform;
import app.metes.text.Shipped;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One thing to ask of the customer: a row of the table that {@code collect.sh} and the request list share.
 *
 * @param on platforms' ids; empty for all
 * @param settles inputs' and kinds' ids
 * @param couldOpen the kinds that stay unknown if its command is refused
 * @param couldClose the kinds that it may show to be closed, although the configuration exposes them
 * @param formats those in which it comes, where it could close something
 */
public record Gathering(
        String what,
        List<String> on,
        String file,
        @Nullable String command,
        boolean byHand,
        List<String> settles,
        List<String> couldOpen,
        List<String> couldClose,
        List<String> formats) {
    /** Among the names that {@code kubectl api-resources} prints, those that hold or serve network policies. */
    static final String POLICIES = "networkpolicies\\.|(tiers|networksets)\\..*projectcalico";

    private static final Pattern PLACEHOLDER = Pattern.compile("\\{([a-z]+)}");
    private static final List<Gathering> ALL = Shipped.yaml(Gathering.class, "gathering.yaml").items().stream()
            .map(row -> new Gathering(
                    English.sentence(row.get("what").textOr("")),
                    row.get("on").texts(),
                    row.get("file").textOr(""),
                    row.get("command").text(),
                    row.get("by-hand").isTrue(),
                    row.get("settles").texts(),
                    row.get("could-open").texts(),
                    row.get("could-close").texts(),
                    row.get("formats").texts()))
            .toList();

    /** @param id of an input or a kind */
    public static List<Gathering> settling(String id, Platform platform) {
        List<Gathering> own =
                on(platform).stream().filter(row -> row.settles.contains(id)).toList();
        return own.isEmpty() ? settling("configuration", platform) : own;
    }

    /** @param imported the formats of the revision's evidence */
    public static List<Gathering> closing(String kind, Platform platform, Set<String> imported) {
        return on(platform).stream()
                .filter(row -> row.couldClose.contains(kind) && Collections.disjoint(row.formats, imported))
                .toList();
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
                "$(" + deployment.engine() + " volume ls -q)"));
        String about = command.contains("{namespace}")
                ? deployment.namespace()
                : command.matches(".*\\{(name|container)}.*") ? deployment.workload() : "";
        return typed.replace("  -o ", " -o ") + " > "
                + (about.isEmpty() ? "" : about.replaceAll("^\\W|[^\\w.-]", "_") + "-") + file;
    }

    String filled(Map<String, String> values) {
        return PLACEHOLDER
                .matcher(String.valueOf(command))
                .replaceAll(found -> Matcher.quoteReplacement(values.getOrDefault(found.group(1), found.group())));
    }
}
