package app.metes.formats.agent;

import app.metes.formats.config.classify.HostPaths;
import app.metes.formats.spi.Observations;
import app.metes.formats.spi.ReadingBuilder;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Observation;
import app.metes.model.fact.Secret;
import app.metes.model.fact.State;
import app.metes.secret.Variables;
import app.metes.text.Node;
import app.metes.text.Unreadable;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What one settings file grants, in the catalogue's terms. A setting that the file leaves out counts as a default. */
final class Grants {
    private static final Set<String> RULE_WORDS = Set.of("allow", "deny", "read", "write");
    private static final Pattern NAMES_ANOTHER = Pattern.compile("(?i).*(?:env_var|env_key|helper|refresh|export)");
    private static final Pattern SCHEME_AND_TOKEN = Pattern.compile("(?i)(?:bearer|basic|token) ++(.++)");

    private final Observations observations = new Observations(Observation.Basis.SETTING);
    private final ReadingBuilder reading;

    Grants(ReadingBuilder reading) {
        this.reading = reading;
    }

    /** Reads each document of a file, and notes every secret in it. */
    static void read(List<Node> roots, ReadingBuilder reading, BiConsumer<Node, Grants> reader) {
        var grants = new Grants(reading);
        for (Node root : roots) {
            root.repeatedFields()
                    .forEach(field -> reading.warn(
                            field.place(), Unreadable.quote(field.name()) + " is set twice; the later is used."));
            reader.accept(root, grants);
            root.descendants().forEach(grants::keepSecretIn);
        }
        grants.observations.addTo(reading);
    }

    ReadingBuilder reading() {
        return reading;
    }

    void expose(InterfaceKey key, Node setting, String detail) {
        note(key, State.EXPOSED, setting, detail);
    }

    void note(InterfaceKey key, State state, Node setting, String detail) {
        observations.add(new Observation(key, state, basis(setting), null, setting.place(), detail, null, null));
    }

    void add(Observation observation) {
        observations.add(observation);
    }

    /** These sandboxes show the host's files at their own paths. */
    void hostPath(String path, boolean readOnly, Node setting, String detail) {
        Stream.of(Kind.HOST_PATH, Kind.SECRET_MOUNT)
                .filter(kind -> kind == Kind.HOST_PATH || HostPaths.holdsCredentials(path))
                .forEach(kind -> observations.add(new Observation(
                        kind.key(path), State.EXPOSED, basis(setting), null, setting.place(), detail, readOnly, path)));
    }

    void socket(String path, Node setting) {
        Kind kind = HostPaths.holdsRuntimeSocket(path) ? Kind.RUNTIME_SOCKET : Kind.HOST_SERVICE_SOCKET;
        expose(kind.key(path), setting, "Commands may connect to this socket.");
    }

    void everySocket(Node setting) {
        expose(Kind.HOST_SERVICE_SOCKET.key("*"), setting, "Commands may connect to any Unix socket.");
        note(
                Kind.RUNTIME_SOCKET.key(),
                State.UNKNOWN,
                setting,
                "Any Unix socket is allowed, a runtime's too if the host has one.");
    }

    void destination(String domain, Node setting, String detail) {
        expose(
                domain.equals("*")
                        ? Kind.OPEN_EGRESS.key()
                        : Kind.ALLOWED_DESTINATION.key(Variables.withoutCredentials(domain)),
                setting,
                detail);
    }

    /** What follows when commands run with no sandbox at all. */
    void noSandbox(String tool, Node setting, String why) {
        expose(Kind.UNSANDBOXED_TOOL.key(tool), setting, why + " Commands run as the user, with no sandbox.");
        expose(Kind.OPEN_EGRESS.key(), setting, why + " Nothing limits commands' connections.");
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
        for (Node variable : variables.children()) {
            String value = variable.textOr("");
            if (Variables.isSecret(variable.name(), value)) {
                expose(Kind.SECRET_ENV.key(variable.name()), variable, "Passed in the environment.");
            }
            if (Variables.isProxy(variable.name()) && !value.isBlank()) {
                expose(
                        Kind.PROXY.key(Variables.withoutCredentials(value)),
                        variable,
                        "Set in " + variable.name() + ".");
            }
            if (Variables.isRuntimeApi(variable.name(), value)) {
                expose(
                        Kind.RUNTIME_API.key(Variables.withoutCredentials(value)),
                        variable,
                        "Set in " + variable.name() + ".");
            }
        }
    }

    /** Leaves the interfaces unknown, with a warning. */
    void notUnderstood(Node setting, Kind... kinds) {
        String text = "The setting " + Unreadable.quote(setting.pointer()) + ", or its value, is not understood.";
        reading.warn(setting.place(), text);
        Arrays.stream(kinds).forEach(kind -> note(kind.key(), State.UNKNOWN, setting, text));
    }

    void knowsOnly(Node object, Set<String> known, Kind... affected) {
        if (object.isPresent() && !object.isObject()) {
            notUnderstood(object, affected);
        }
        object.fields().values().stream()
                .filter(field -> !known.contains(field.name()))
                .forEach(field -> notUnderstood(field, affected));
    }

    /** Whether a switch is on. One that is neither true nor false counts as not understood. */
    boolean isOn(Node flag, Kind... affected) {
        if (flag.isPresent() && flag.bool() == null) {
            notUnderstood(flag, affected);
        }
        return flag.isTrue();
    }

    /** The entries of a list of words. Anything else in its place counts as not understood. */
    List<Node> words(Node list, Kind... affected) {
        list.itemsOrSelf().stream().filter(item -> !item.isScalar()).forEach(item -> notUnderstood(item, affected));
        return list.itemsOrSelf().stream()
                .filter(item -> !item.textOr("").isBlank())
                .toList();
    }

    private static Observation.Basis basis(Node setting) {
        return setting.isPresent() ? Observation.Basis.SETTING : Observation.Basis.DEFAULT;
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
                reading.add(new Secret(name, bare, node.place()));
            }
        }
    }
}
