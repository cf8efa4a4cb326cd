package app.metes.formats.agent;

import app.metes.formats.config.command.DockerRunArguments;
import app.metes.model.PosixPaths;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Observation;
import app.metes.model.fact.Place;
import app.metes.model.fact.Reading;
import app.metes.model.fact.State;
import app.metes.secret.SecretScan;
import app.metes.secret.Variables;
import app.metes.text.Node;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** MCP servers. The agent starts a local one itself, so it runs outside the sandbox unless its command brings one. */
final class ToolServers {
    private static final Set<String> SANDBOXES = Set.of("srt", "bwrap", "firejail", "nsjail", "sandbox-exec");
    private static final Set<String> CONTAINER_ENGINES = Set.of("docker", "podman", "nerdctl");
    private static final Pattern NO_NETWORK = Pattern.compile(" --net(?:work)?[= ]none ");

    private ToolServers() {}

    /** A server that the settings approve, which may be defined in a file that was not imported. */
    static void named(String name, Node setting, Grants grants) {
        grants.unlessShown(
                Kind.UNSANDBOXED_TOOL.key(name),
                setting,
                "A local MCP server starts outside the sandbox, and no file here defines this one.");
    }

    static void approved(String name, Node setting, Grants grants) {
        grants.expose(
                Kind.STANDING_PRIVILEGE.key(), setting, "Calls to the server " + name + " are approved in advance.");
        if (name.equals("*")) {
            grants.expose(Kind.TOOL_DENYLIST.key(), setting, "Every MCP server's tools are approved.");
        } else {
            grants.expose(Kind.TOOL.key(name), setting, "An MCP server, approved.");
        }
        named(name, setting, grants);
    }

    /** @param obeysSwitch whether this client is known to obey {@code enabled: false} */
    static void read(Node servers, boolean obeysSwitch, Grants grants) {
        for (Node server : servers.children()) {
            String name = servers.isArray() ? server.get("name").textOr(server.name()) : server.name();
            if (server.isObject()) {
                grants.reading(server).record();
                readServer(name, server, obeysSwitch, grants);
            } else {
                grants.notUnderstood(server, Kind.TOOL);
            }
        }
    }

    private static void readServer(String name, Node server, boolean obeysSwitch, Grants grants) {
        if (server.get("disabled").isTrue() || server.get("enabled").isFalse()) {
            boolean off = obeysSwitch && server.get("enabled").isFalse();
            String detail = "The server is switched off" + (off ? "." : ", but not every client obeys that switch.");
            Stream.of(Kind.TOOL, Kind.UNSANDBOXED_TOOL)
                    .forEach(kind -> grants.note(kind.key(name), off ? State.CLOSED : State.UNKNOWN, server, detail));
            return;
        }
        Node url = server.any("url", "serverUrl", "httpUrl");
        List<String> command = Stream.of("command", "args")
                .flatMap(part -> server.get(part).texts().stream())
                .toList();
        grants.expose(Kind.TOOL.key(name), server, url.isPresent() ? "A remote MCP server." : "A local MCP server.");
        grants.environment(server.any("env", "environment"));
        grants.hostCommand("headersHelper " + name, server.get("headersHelper"));
        for (Node passed : server.get("env_vars").items()) {
            if (Variables.namesSecret(passed.textOr(""))) {
                grants.expose(Kind.SECRET_ENV.key(passed.textOr("")), passed, "Passed on to the server " + name + ".");
            }
        }
        Node approved = server.any("autoApprove", "alwaysAllow", "trust", "sandboxEnabled");
        if (approved.isTrue() || !approved.items().isEmpty()) {
            approved(name, approved, grants);
        }
        if (url.isPresent()) {
            grants.destination(url.textOr(""), url, "The agent sends calls to the server " + name + " here.");
        }
        if (!command.isEmpty()) {
            readCommand(name, command, server, grants);
        } else if (url.isPresent()) {
            grants.note(Kind.UNSANDBOXED_TOOL.key(name), State.CLOSED, url, "The agent starts no program for it.");
        } else {
            grants.notUnderstood(server, Kind.UNSANDBOXED_TOOL);
        }
    }

    /** Only what the command asks for counts. The container's defaults are not the assessed sandbox's. */
    private static void readContainer(String name, List<String> command, Node setting, Grants grants) {
        Place place = setting.place();
        Reading container = DockerRunArguments.read(command, name, place);
        container.warnings().forEach(warning -> grants.reading(setting).warn(place, warning.text()));
        container.secrets().forEach(grants.reading(setting)::add);
        for (Observation seen : container.observations()) {
            if (seen.state() != State.CLOSED && seen.basis() != Observation.Basis.DEFAULT) {
                String detail = "In the container of the server " + name + ". " + seen.detail();
                grants.add(
                        Observation.of(seen.key(), seen.state(), seen.basis(), null, place, detail)
                                .mounted(null, seen.readOnly()),
                        setting);
            }
        }
    }

    private static void readCommand(String name, List<String> command, Node server, Grants grants) {
        String program =
                PosixPaths.baseName(command.getFirst().replace('\\', '/')).replaceFirst("\\.exe$", "");
        boolean wrapped = SANDBOXES.contains(program)
                || command.stream().limit(3).anyMatch(word -> word.startsWith("@anthropic-ai/sandbox-runtime"));
        if (wrapped) {
            grants.note(
                    Kind.UNSANDBOXED_TOOL.key(name),
                    State.CLOSED,
                    server.get("command"),
                    "It starts in a sandbox of its own, whose settings are not in this file.");
        } else if (CONTAINER_ENGINES.contains(program) && command.contains("run")) {
            grants.note(
                    Kind.UNSANDBOXED_TOOL.key(name),
                    State.CLOSED,
                    server.get("command"),
                    "It starts in a container of its own.");
            readContainer(name, command, server.get("args"), grants);
        } else {
            boolean asked = server.get("sandboxEnabled").isTrue();
            grants.note(
                    Kind.UNSANDBOXED_TOOL.key(name),
                    asked ? State.UNKNOWN : State.EXPOSED,
                    server.get("command"),
                    asked
                            ? "Only VS Code on Linux or macOS obeys sandboxEnabled."
                            : "The agent starts it as the user, with no sandbox.");

            // A shell, sudo or wsl may start a container in its turn.
            readContainer(
                    name,
                    command.stream()
                            .flatMap(word -> Arrays.stream(word.strip().split("\\s+")))
                            .toList(),
                    server,
                    grants);
        }
        String line = String.join(" ", command);
        if (!CONTAINER_ENGINES.contains(program) || !NO_NETWORK.matcher(line).find()) {
            grants.note(
                    Kind.OPEN_EGRESS.key(),
                    State.UNKNOWN,
                    server,
                    "The agent's own sandbox does not limit where the server " + name + " connects.");
        }
        if (!CONTAINER_ENGINES.contains(program)) {
            if (!SecretScan.of(line).isEmpty()) {
                grants.expose(
                        Kind.SECRET_ENV.key(name),
                        server,
                        "The server's command holds a credential, which other processes can read.");
            }
            command.stream()
                    .dropWhile(word -> !word.contains("server-filesystem"))
                    .skip(1)
                    .forEach(path -> grants.hostPath(
                            path, false, server.get("args"), "The server " + name + " reads and writes here."));
        }
    }
}
