package app.metes.formats.agent;

import app.metes.formats.config.egress.EgressAnalysis;
import app.metes.formats.spi.Document;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.model.English;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.State;
import app.metes.model.fact.Trait;
import app.metes.text.Node;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An OpenShell sandbox's policy. Its paths are inside the sandbox, and what surrounds that is set elsewhere. */
public final class OpenShellPolicy extends AgentFormat {
    private static final KnownSettings KNOWN = KnownSettings.of("version network_middlewares")
            .under("filesystem_policy", "include_workdir read_only read_write")
            .under("landlock", "compatibility")
            .under("process", "run_as_user run_as_group")
            .under("network_policies", KnownSettings.each(KnownSettings.of("name endpoints binaries")));
    private static final Pattern SCRATCH = Pattern.compile("/(?:sandbox|tmp|dev)(?:/[^.].*)?");

    public OpenShellPolicy() {
        super(
                FormatDescriptor.of("openshell-policy", "OpenShell policy")
                        .about(
                                "An OpenShell sandbox's policy YAML",
                                "Each endpoint with its programs and limits, the user, and whether the root is writable. "
                                        + "A policy that holds only `version` needs `--format`.")
                        .checkedAgainst("OpenShell of 2026-08-21, after 0.0.111")
                        .onlyIf(sample -> sample.has("version"))
                        .byPath("filesystem_policy")
                        .byPath("landlock", "compatibility")
                        .byPath("network_policies", "*", "endpoints")
                        .whenNamed(sample -> sample.has("version")),
                KNOWN);
    }

    @Override
    List<Node> roots(Document document) {
        return document.tree();
    }

    @Override
    void readEach(Node root, Grants grants) {
        grants.reading(root).record();
        grants.describesCommands(root);
        Node policies = root.get("network_policies");
        grants.note(
                Kind.OPEN_EGRESS.key(),
                State.CLOSED,
                policies,
                "The sandbox's proxy allows only the listed endpoints.");
        // An endpoint with no limit comes first, so that it is the one shown where several share a host.
        policies.children().stream()
                .flatMap(policy -> policy.get("endpoints").itemsOrSelf().stream())
                .sorted(Comparator.comparing(OpenShellPolicy::isInspected))
                .forEach(endpoint -> readEndpoint(endpoint, grants));
        readFiles(root, grants);
        readUser(root.at("process", "run_as_user"), grants);
    }

    private static boolean isInspected(Node endpoint) {
        return !endpoint.get("protocol").textOr("tcp").equals("tcp")
                && endpoint.get("enforcement").textOr("").equals("enforce")
                && !endpoint.get("tls").textOr("").equals("skip")
                && !endpoint.get("access").textOr("").equals("full");
    }

    private static void readEndpoint(Node endpoint, Grants grants) {
        List<String> programs = endpoint.parent().parent().get("binaries").items().stream()
                .map(binary -> binary.get("path").textOr(binary.textOr("")))
                .toList();
        String limit = isInspected(endpoint)
                ? "Requests are limited to "
                        + (endpoint.has("access") ? endpoint.get("access") + " access." : "those that its rules list.")
                : endpoint.has("access") || endpoint.has("rules")
                        ? "Its limits on requests are not enforced."
                        : "Nothing limits the requests.";
        List<String> hosts = endpoint.has("host")
                ? endpoint.get("host").texts()
                : endpoint.get("allowed_ips").texts();
        List<String> ports = Stream.of("port", "ports")
                .flatMap(field -> endpoint.get(field).texts().stream())
                .toList();
        if (hosts.isEmpty() || ports.isEmpty() || ports.size() > EgressAnalysis.MOST_PORTS) {
            grants.notUnderstood(endpoint, Kind.OPEN_EGRESS);
            return;
        }
        String detail = (programs.isEmpty() ? "" : "Allowed to " + English.list(programs) + ". ") + limit;
        hosts.forEach(host -> ports.forEach(port -> grants.destination(host + ":" + port, endpoint, detail)));
    }

    private static void readFiles(Node root, Grants grants) {
        InterfaceKey key = Kind.WRITABLE_ROOT.key();
        Node files = root.get("filesystem_policy");

        grants.words(Layers.of(files.get("read_write")), Kind.WRITABLE_ROOT).stream()
                .filter(path -> !SCRATCH.matcher(path.textOr("")).matches())
                .forEach(path -> grants.expose(key, path, path + " is writable."));
        Node landlock = root.at("landlock", "compatibility");
        if (files.get("read_only").items().isEmpty()) {
            grants.note(key, State.UNKNOWN, files, "The policy lists no read-only paths.");
        } else if (landlock.textOr("").equals("hard_requirement")) {
            grants.note(
                    key,
                    State.CLOSED,
                    landlock,
                    "Landlock allows writes only in the sandbox's working and temporary folders.");
        } else {
            grants.unread(
                    landlock,
                    "With best_effort, the sandbox starts with no limit on files where Landlock is not available.",
                    key);
        }
    }

    private static void readUser(Node user, Grants grants) {
        String name = user.textOr("");
        if (name.matches("0*[1-9]\\d*")) {
            grants.note(Kind.ROOT_USER.key(), State.CLOSED, user, "Runs as user " + name + ".");
        } else {
            grants.note(
                    Kind.ROOT_USER.key(),
                    State.UNKNOWN,
                    user,
                    name.isEmpty()
                            ? "The policy names no user."
                            : "Runs as the user " + name + ", whose id the image sets.");
        }
        if (!name.isEmpty()) {
            grants.reading(user).add(new Trait(null, Trait.Name.USER, name, user.place()));
        }
    }
}
