package app.metes.formats.config.check;

import app.metes.formats.config.sandbox.Network;
import app.metes.formats.config.sandbox.Origin;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Variable;
import app.metes.model.catalogue.Escape;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.KnownAddresses;
import app.metes.model.fact.Observation.Basis;
import app.metes.model.net.Endpoint;
import app.metes.secret.Variables;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The interfaces that environment variables open. No value but an address without its credentials is ever shown. */
public final class VariableCheck {
    private static final Pattern REFERENCE = Pattern.compile("\\$\\{?(?:localEnv:|env:)?(\\w++)}?");

    private static final Pattern ADDRESS = Pattern.compile("(?:\\w++://)?+(([\\w.-]++):\\d++)(?:/.*+)?");

    private VariableCheck() {}

    static void run(Sandbox sandbox, Statements statements) {
        for (Variable variable : sandbox.variables().items()) {
            String name = variable.name();
            String value = variable.value();
            Origin origin = variable.origin();
            if (value != null) {
                origin.maskSecrets(name, value);
            }
            exposedBy(variable).forEach((key, detail) -> {
                boolean overNetwork = key.is(Kind.MODEL_ADDRESS) || key.is(Kind.HOST_GATEWAY);
                if (!overNetwork || !sandbox.network().is(Network.NONE)) {
                    statements.exposed(key, Basis.SETTING, origin, detail);
                }
            });
            if (name.equals("NVIDIA_VISIBLE_DEVICES") && (value == null || !value.matches("|void"))) {
                sandbox.mayExpose(
                        Set.of(Kind.GPU), origin, name + " attaches GPUs where NVIDIA's runtime is the default.");
            }
            if (Variables.namesModelAddress(name) && (value == null || value.contains("$"))) {
                statements.withholdListing(Kind.MODEL_ADDRESS);
            }
            boolean proxy = Variables.isProxy(name);
            if ((proxy || Variables.namesRuntimeEndpoint(name)) && (value == null || value.startsWith("$"))) {
                sandbox.doubt(
                        Set.of(proxy ? Kind.PROXY : Kind.RUNTIME_API),
                        origin,
                        name + " is set to a value that the file does not show.");
            }
        }
        sandbox.targets(Kind.RUNTIME_API).items().forEach(api -> statements.exposed(Kind.RUNTIME_API, api));
        statements.otherwise(Kind.SECRET_ENV, sandbox.variables(), "No variable here looks like a credential.");
        statements.otherwise(Kind.MODEL_ADDRESS, sandbox.variables(), "No variable redirects a model's requests.");
        statements.otherwise(Kind.PROXY, sandbox.variables(), "No proxy variable is set.");
        statements.otherwise(Kind.RUNTIME_API, sandbox.variables(), "No variable points it at a runtime's endpoint.");
    }

    /** What one variable exposes, in a container or in an agent's settings, each with a sentence. */
    public static Map<InterfaceKey, String> exposedBy(Variable variable) {
        String name = variable.name();
        String value = variable.value();
        Map<InterfaceKey, String> exposed = new LinkedHashMap<>();
        if (variable.fromSecret() || Variables.isSecret(name, value) || copiesSecret(value)) {
            exposed.put(Kind.SECRET_ENV.key(name), describe(variable));
        }
        if (value == null || value.isBlank() || value.startsWith("$")) {
            return exposed;
        }
        String setBy = "Set by " + name + ".";
        if (Variables.namesModelAddress(name) && !value.contains("$")) {
            KnownAddresses.redirectedModel(value).ifPresent(key -> exposed.put(key, setBy));
        }
        if (Variables.isProxy(name)) {
            exposed.put(Kind.PROXY.key(Endpoint.withoutCredentials(value)), setBy);
        } else if (Variables.isRuntimeApi(name, value)) {
            exposed.put(Kind.RUNTIME_API.key(Endpoint.withoutCredentials(value)), setBy);
        }
        // Such as the address of a browser that the workload is to drive.
        Matcher address = ADDRESS.matcher(value);
        if (address.matches() && KnownAddresses.OWN_HOST.has(address.group(2))) {
            InterfaceKey key = Kind.HOST_GATEWAY.key(address.group(1));
            if (Escape.DEBUG_PORT.isShownBy(key)) {
                exposed.put(key, name + " names a debug port of the host.");
            }
        }
        return exposed;
    }

    /** As in {@code AUTH=${GITHUB_TOKEN}}. */
    private static boolean copiesSecret(@Nullable String value) {
        Matcher reference = REFERENCE.matcher(Objects.requireNonNullElse(value, ""));
        return reference.matches() && Variables.isSecret(reference.group(1), null);
    }

    private static String describe(Variable variable) {
        if (variable.fromSecret()) {
            return "Filled from a secret.";
        }
        String value = variable.value();
        return value == null || value.startsWith("$")
                ? "Passed in from outside the file."
                : "A credential is written into the configuration.";
    }
}
