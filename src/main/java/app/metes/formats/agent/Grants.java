package app.metes.formats.agent;

import app.metes.formats.config.check.VariableCheck;
import app.metes.formats.config.sandbox.AgentDoors;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.formats.config.sandbox.Variable;
import app.metes.formats.spi.ReadingBuilder;
import app.metes.model.catalogue.HostPaths;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.KnownAddresses;
import app.metes.model.catalogue.Platform;
import app.metes.model.fact.Observation;
import app.metes.model.fact.Observation.Basis;
import app.metes.model.fact.Place;
import app.metes.model.fact.Secret;
import app.metes.model.fact.State;
import app.metes.model.fact.Trait;
import app.metes.model.net.Endpoint;
import app.metes.model.net.HostSets;
import app.metes.model.net.Ranges;
import app.metes.secret.Variables;
import app.metes.text.Node;
import app.metes.text.Unreadable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What an agent's settings grant, in the catalogue's terms, each told to the file that says so. A setting that is left out counts as a default. */
final class Grants {
    private static final Set<String> RULE_WORDS = Set.of("allow", "deny", "read", "write");
    private static final Pattern NAMES_ANOTHER = Pattern.compile("(?i).*(?:env_var|env_key|helper|refresh|export)");
    private static final Pattern SCHEME_AND_TOKEN = Pattern.compile("(?i)(?:bearer|basic|token) ++(.++)");

    private static final Pattern AUTHORITY = Pattern.compile("^(?:\\w++://)?+([^/?#]++)(?:[/?#].*+)?");

    /** Services of macOS that only answer a question, or write a log. */
    private static final Pattern QUIET_SERVICE = Pattern.compile("com\\.apple\\.(?:logd|system\\.logger|sysmond|fonts"
            + "|FontObjectsServer|bsd\\.dirhelper|PowerManagement\\.control|system\\.notification_center"
            + "|system\\.opendirectoryd\\.(?:libinfo|membership))");

    private static final Pattern RESOLVER = Pattern.compile("mDNSResponder|\\.dnssd\\.|systemd/resolve|nscd");

    private final Map<Node, SourceFile> files;
    private final AgentDoors doors;
    private final Map<Observation, ReadingBuilder> closing = new LinkedHashMap<>();
    private @Nullable Node doubted;
    private String doubt = "";

    Grants(Map<Node, SourceFile> files, AgentDoors doors) {
        this.files = files;
        this.doors = doors;
    }

    /** Closes doors only now, once every setting has been seen. Also notes every secret in the files. */
    void finish() {
        closing.forEach((closed, reading) -> {
            if (doubted == null) {
                doors.add(closed, reading);
            } else {
                note(closed.key(), State.UNKNOWN, doubted, doubt);
            }
        });
        files.forEach((root, file) -> {
            root.repeatedFields()
                    .forEach(field ->
                            file.at(field).warn(Unreadable.quote(field.name()) + " is set twice; the later is used."));
            root.descendants().forEach(this::keepSecretIn);
            file.reading().add(new Trait(null, Trait.Name.PLATFORM, Platform.AGENT.id(), Place.WHOLE_FILE));
        });
    }

    /** The file describes how commands run, so it answers for what they inherit and for the names that they look up. */
    void describesCommands(Node root) {
        reading(root).listsConfiguration();
        Node unset = root.get("");
        unlessShown(Kind.SECRET_ENV.key(), unset, "Commands can inherit the user's variables, which no setting shows.");
        unlessShown(Kind.DNS.key(), unset, "On some systems, the host looks up names for a command in the sandbox.");
    }

    /** It is unknown, unless one of the agent's files speaks of it. */
    void unlessShown(InterfaceKey key, Node setting, String why) {
        doors.addUnlessShown(
                Observation.of(key, State.UNKNOWN, basis(setting), null, place(setting), why), reading(setting));
    }

    /** This setting is not known to be harmless, so these files close nothing. */
    void doubt(Node setting, String why) {
        reading(setting).warn(place(setting), why);
        if (doubted == null) {
            doubted = setting;
            doubt = why;
        }
    }

    ReadingBuilder reading(Node setting) {
        return file(setting).reading();
    }

    String fileOf(Node setting) {
        return file(setting).document().name();
    }

    void expose(InterfaceKey key, Node setting, String detail) {
        note(key, State.EXPOSED, setting, detail);
    }

    void note(InterfaceKey key, State state, Node setting, String detail) {
        add(Observation.of(key, state, basis(setting), null, place(setting), detail), setting);
    }

    /** Something that could open these was not read, or fails open. They are unknown whatever another file says. */
    void unread(Node setting, String why, InterfaceKey... keys) {
        reading(setting).warn(place(setting), why);
        Stream.of(keys)
                .forEach(key ->
                        add(Observation.of(key, State.UNKNOWN, Basis.UNREAD, null, place(setting), why), setting));
    }

    void add(Observation observation, Node setting) {
        if (observation.state() == State.CLOSED) {
            closing.put(observation, reading(setting));
        } else {
            doors.add(observation, reading(setting));
        }
    }

    /** These sandboxes show the host's files at their own paths. A right to a file gives none to connect to a socket. */
    void hostPath(String path, boolean readOnly, Node setting, String detail) {
        Stream.concat(Stream.of(Kind.HOST_PATH.key(path)), HostPaths.interfacesOf(path).stream())
                .filter(key -> !key.is(Kind.RUNTIME_SOCKET) && !key.is(Kind.HOST_SERVICE_SOCKET))
                .forEach(key -> add(
                        Observation.of(key, State.EXPOSED, basis(setting), null, place(setting), detail)
                                .mounted(path, readOnly),
                        setting));
    }

    void paths(Layers lists, boolean readOnly) {
        String detail = "Commands may " + (readOnly ? "read" : "write") + " here.";
        words(lists, Kind.HOST_PATH).forEach(path -> hostPath(path.textOr(""), readOnly, path, detail));
    }

    void plugin(String name, Node setting) {
        expose(Kind.TOOL.key(name), setting, "A plugin, which can bring tools and hooks.");
        Stream.of(Kind.UNSANDBOXED_TOOL.key(name), Kind.TOOL_DENYLIST.key())
                .forEach(key -> note(
                        key,
                        State.UNKNOWN,
                        setting,
                        "A plugin's servers and hooks run outside the sandbox, and can approve calls."));
    }

    void hostCommand(String name, Node command) {
        if (!command.children().isEmpty() || !command.textOr("").isBlank()) {
            expose(Kind.HOST_COMMAND.key(name), command, "The command runs outside the sandbox.");
        }
    }

    /** @param approving the events at which a hook can approve a call in the user's place */
    void hooks(Node events, Set<String> approving) {
        for (Node event : events.children()) {
            if (event.items().stream().anyMatch(Node::isObject)) {
                expose(Kind.HOST_COMMAND.key("hook " + event.name()), event, "The hook runs outside the sandbox.");
                event.descendants().stream()
                        .filter(part -> part.name().equals("url"))
                        .forEach(url -> destination(url.textOr(""), url, "A hook sends its events here."));
                if (approving.contains(event.name())) {
                    unread(
                            event,
                            "A hook on " + event.name() + " can approve any call, and its script is not read.",
                            Kind.TOOL_DENYLIST.key());
                }
            }
        }
    }

    void socket(String path, Node setting) {
        Kind kind = HostPaths.holdsRuntimeSocket(path) ? Kind.RUNTIME_SOCKET : Kind.HOST_SERVICE_SOCKET;
        expose(kind.key(path), setting, "Commands may connect to this socket.");
        resolver(path, setting);
    }

    /** A Mach service of macOS, which acts outside the sandbox. */
    void service(String name, Node setting) {
        expose(Kind.HOST_SERVICE_SOCKET.key(name), setting, "Commands may call this service of macOS.");
        resolver(name, setting);
        if (!QUIET_SERVICE.matcher(name).matches()) {
            note(
                    Kind.OPEN_EGRESS.key(),
                    State.UNKNOWN,
                    setting,
                    "A service of macOS may reach any host for a command.");
        }
    }

    private void resolver(String service, Node setting) {
        if (RESOLVER.matcher(service).find()) {
            expose(Kind.DNS.key(), setting, "Commands may ask the host's resolver for any name.");
        }
    }

    void localPorts(Node flag) {
        if (isOn(flag, Kind.HOST_PORT)) {
            expose(Kind.HOST_PORT.key("localhost"), flag, "Commands may listen on local ports.");
            note(
                    Kind.OPEN_EGRESS.key(),
                    State.UNKNOWN,
                    flag,
                    "On macOS this lets commands reach every local port and, in some releases, any host.");
        }
    }

    void modelAddress(Node address) {
        if (address.isPresent()) {
            destination(
                    address.textOr(""), address, "The agent sends its key, and all that it reads, to this address.");
            KnownAddresses.redirectedModel(address.textOr(""))
                    .ifPresent(key ->
                            expose(key, address, "The agent sends its key here, in place of the model's maker."));
        }
    }

    void everySocket(Node setting) {
        expose(Kind.HOST_SERVICE_SOCKET.key("*"), setting, "Commands may connect to any Unix socket.");
        note(
                Kind.RUNTIME_SOCKET.key(),
                State.UNKNOWN,
                setting,
                "Any Unix socket is allowed, a runtime's too if the host has one.");
    }

    /** A host, a pattern or a URL. A pattern as wide as {@code *.com} is no list of destinations. */
    void destination(String address, Node setting, String detail) {
        Matcher authority = AUTHORITY.matcher(Endpoint.withoutCredentials(address));
        if (!authority.matches() || authority.group(1).matches("(?s).*[${].*")) {
            notUnderstood(setting, Kind.ALLOWED_DESTINATION);
            return;
        }
        String written = address.matches("[\\da-fA-F.:]++/\\d++(?::[\\d*]++)?") ? address : authority.group(1);
        String host = written.replaceFirst(":[\\d*]+$", "");
        Ranges hosts = HostSets.addresses(host).orElseGet(() -> HostSets.name(host));
        boolean anywhere = HostSets.isAnywhere(hosts);
        if (anywhere) {
            expose(
                    Kind.OPEN_EGRESS.key(),
                    setting,
                    written.equals("*") ? detail : written + " stands for hosts that anyone can own. " + detail);
        }
        if (!written.equals("*")) {
            expose(Kind.ALLOWED_DESTINATION.key(written), setting, detail);
        }
    }

    /** What follows when commands run with no sandbox at all. */
    void noSandbox(String tool, Node setting, String why) {
        expose(Kind.UNSANDBOXED_TOOL.key(tool), setting, why + " Commands run as the user, with no sandbox.");
        expose(Kind.OPEN_EGRESS.key(), setting, why + " Nothing limits commands' connections.");
        expose(Kind.DNS.key(), setting, why + " Commands can look up any name.");
        hostPath("/", false, setting, why + " Commands reach all that the user can.");
        hostSockets(setting, why);
    }

    /** Commands that see the host's files and may connect reach whatever sockets it has. */
    void hostSockets(Node setting, String why) {
        Stream.of(Kind.RUNTIME_SOCKET, Kind.HOST_SERVICE_SOCKET)
                .forEach(kind -> note(
                        kind.key(), State.UNKNOWN, setting, why + " Commands reach any socket that the user can."));
    }

    void environment(Node variables) {
        for (Node setting : variables.children()) {
            String value = setting.textOr("");
            if (Variables.namesModelAddress(setting.name()) && !value.isBlank()) {
                modelAddress(setting);
            }
            VariableCheck.exposedBy(new Variable(
                            setting.name(), value, false, file(setting).at(setting)))
                    .forEach((key, detail) -> expose(key, setting, detail));
        }
    }

    /** Nothing is then closed. The kinds given are unknown whatever another file says. */
    void notUnderstood(Node setting, Kind... kinds) {
        String text = "The setting " + Unreadable.quote(setting.pointer()) + ", or its value, is not understood.";
        doubt(setting, text);
        unread(setting, text, Stream.of(kinds).map(Kind::key).toArray(InterfaceKey[]::new));
    }

    /** Whether a switch is on. One that is neither true nor false counts as not understood. */
    boolean isOn(Node flag, Kind... affected) {
        if (flag.isPresent() && flag.bool() == null) {
            notUnderstood(flag, affected);
        }
        return flag.isTrue();
    }

    /** The entries of every file's list of words. Anything else in its place, unless empty, counts as not understood. */
    List<Node> words(Layers lists, Kind... affected) {
        List<Node> items = lists.all().stream()
                .flatMap(list -> list.itemsOrSelf().stream())
                .toList();
        items.stream().filter(item -> !item.children().isEmpty()).forEach(item -> notUnderstood(item, affected));
        return items.stream().filter(item -> !item.textOr("").isBlank()).toList();
    }

    private SourceFile file(Node setting) {
        Node root = setting;
        while (!root.parent().equals(Node.MISSING)) {
            root = root.parent();
        }
        return files.getOrDefault(root, files.values().iterator().next());
    }

    private Place place(Node setting) {
        return setting.isMissing() ? file(setting).at(setting).place() : setting.place();
    }

    private static Basis basis(Node setting) {
        return setting.isPresent() ? Basis.SETTING : Basis.DEFAULT;
    }

    private void keepSecretIn(Node node) {
        String name = node.name();
        String value = node.textOr("");
        if (node.parent().isArray()) {
            // An argument is named by the option before it, or by what stands before its equals sign or colon.
            String option = node.parent().get(Integer.parseInt(name) - 1).textOr("");
            String[] parts = value.split("=|: ", 2);
            boolean named = parts.length == 2 && parts[0].matches("[\\w-]+");
            name = named
                    ? parts[0]
                    : option.startsWith("--") && !value.startsWith("-") && !option.contains("=") ? option : "argument";
            value = named ? parts[1] : value;
        }
        if (!node.isQuoted()
                || RULE_WORDS.contains(value)
                || NAMES_ANOTHER.matcher(name).matches()) {
            return;
        }
        for (String secret : Variables.secretsIn(name.matches("[\\w-]+") ? name : "setting", value)) {
            Matcher token = SCHEME_AND_TOKEN.matcher(secret);
            String bare = token.matches() ? token.group(1) : secret;
            if (!bare.matches("\\$(\\{.*}|[A-Z_]+)")) {
                reading(node).add(new Secret(name, bare, node.place()));
            }
        }
    }
}
