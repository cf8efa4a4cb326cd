package app.metes.secret;

import app.metes.model.net.Endpoint;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What an environment variable opens: a credential, a proxy or a runtime's endpoint. */
public final class Variables {
    /** Whoever knows such an address can use it. */
    private static final Pattern SECRET_ADDRESS = Pattern.compile("(?i).*(WEBHOOK(_?UR[LI])?|DSN)");

    private static final Set<String> SWITCHES = Set.of("true", "false", "yes", "no", "on", "off", "none", "0", "1");
    private static final Pattern WEBHOOK_PATH =
            Pattern.compile("^https?://[^/@]++/(\\S{12,}|" + Redaction.REDACTED + ")");
    private static final Set<String> PROXIES =
            Set.of("HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "FTP_PROXY", "SOCKS_PROXY", "GRPC_PROXY");
    private static final Set<String> RUNTIME_ENDPOINTS = Set.of(
            "DOCKER_HOST", "CONTAINER_HOST", "BUILDKIT_HOST", "CONTAINERD_ADDRESS", "CONTAINER_RUNTIME_ENDPOINT");

    private static final Pattern MODEL_ADDRESS =
            Pattern.compile("(?:ANTHROPIC|OPENAI|GOOGLE|GEMINI)_\\w*(?:BASE_URL|API_BASE)");

    private Variables() {}

    /** @param value null where the file passes the variable on without showing its value */
    public static boolean isSecret(String name, @Nullable String value) {
        if (value == null) {
            return namesSecret(name) || SECRET_ADDRESS.matcher(name).matches();
        }
        return !secretsIn(name, value).isEmpty();
    }

    /** The texts to mask: the whole value of a credential, or the password within an address. */
    public static List<String> secretsIn(String name, String value) {
        String text = value.strip();
        if (text.isEmpty() || SWITCHES.contains(text.toLowerCase(Locale.ROOT))) {
            return List.of();
        }
        List<String> secrets = new ArrayList<>();
        if (namesSecret(name)) {
            secrets.add(text);
        }
        boolean secretAddress = SECRET_ADDRESS.matcher(name).matches();
        passwordIn(text, secretAddress || isProxy(name)).ifPresent(secrets::add);
        SecretScan.of(text).stream()
                .map(found -> found.wholeIn(text))
                .filter(part -> secrets.stream().noneMatch(secret -> secret.contains(part)))
                .forEachOrdered(secrets::add);
        if (secrets.isEmpty() && name.toUpperCase(Locale.ROOT).contains("WEBHOOK") && secretAddress) {
            WEBHOOK_PATH.matcher(text).results().forEach(match -> secrets.add(match.group(1)));
        }
        return secrets.stream().distinct().toList();
    }

    public static boolean namesSecret(String name) {
        return SecretName.isSecret(name);
    }

    public static boolean isProxy(String name) {
        return PROXIES.contains(name.toUpperCase(Locale.ROOT));
    }

    /** Whether an agent or a model's library sends its requests, and its key, to the address in this variable. */
    public static boolean namesModelAddress(String name) {
        return MODEL_ADDRESS.matcher(name).matches();
    }

    /** Whether a container client takes its endpoint from this variable. */
    public static boolean namesRuntimeEndpoint(String name) {
        return RUNTIME_ENDPOINTS.contains(name);
    }

    /** Whether the variable points a container client at an endpoint on the network. */
    public static boolean isRuntimeApi(String name, String value) {
        return namesRuntimeEndpoint(name)
                && !value.isBlank()
                && Stream.of("unix:", "npipe:", "fd:", "/").noneMatch(value.strip()::startsWith);
    }

    /** An address that is safe to show: no user, password, query or key in its path. */
    public static String withoutCredentials(String address) {
        return Masking.BY_TEXT.mask(Endpoint.withoutCredentials(address));
    }

    private static Optional<String> passwordIn(String text, boolean schemeOptional) {
        String user = schemeOptional || text.contains("://")
                ? Endpoint.credentialsIn(text).orElse("")
                : "";
        int colon = user.indexOf(':');
        if (colon < 0) {
            return Optional.of(user)
                    .filter(token ->
                            (token.length() >= 16 || token.equals(Redaction.REDACTED)) && !token.contains("/"));
        }
        boolean portThenPath =
                user.substring(0, colon).contains("/") || user.substring(colon).matches(":\\d+/.*");
        return Optional.of(user.substring(colon + 1)).filter(password -> !password.isEmpty() && !portThenPath);
    }
}
