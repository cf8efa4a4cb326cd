package app.metes.secret;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What an environment variable opens: a credential, a proxy or a runtime's endpoint. */
public final class Variables {
    private static final Set<String> SECRET_WORDS = Set.of(
            "PASS",
            "PWD",
            "PW",
            "PAT",
            "CREDS",
            "CREDENTIAL",
            "CREDENTIALS",
            "AUTH",
            "AUTHORIZATION",
            "BEARER",
            "JWT",
            "COOKIE",
            "KEY",
            "KEYS",
            "SECRETS",
            "SALT");
    private static final List<String> SECRET_ENDINGS = List.of(
            "PASSWORD", "PASSWD", "PASSPHRASE", "SECRET", "TOKEN", "APIKEY", "ACCESSKEY", "SECRETKEY", "PRIVATEKEY");
    /** A last word that makes the variable a setting about a credential, and not the credential. */
    private static final Set<String> ABOUT_A_SECRET = Set.of(
            "FILE",
            "PATH",
            "DIR",
            "URL",
            "URI",
            "ENDPOINT",
            "HOST",
            "PORT",
            "NAME",
            "USER",
            "USERNAME",
            "ENABLED",
            "DISABLED",
            "REQUIRED",
            "TYPE",
            "METHOD",
            "MODE",
            "TTL",
            "TIMEOUT",
            "EXPIRY",
            "LENGTH",
            "SIZE",
            "LIMIT",
            "SOCK",
            "SOCKET",
            "ALGORITHM",
            "ISSUER",
            "AUDIENCE",
            "PROVIDER",
            "ADDR",
            "PROTO",
            "VERSION",
            "NAMESPACE");

    private static final Set<String> NOT_SECRETS =
            Set.of("PWD", "GPG_KEY", "GPG_KEYS", "GOOGLE_APPLICATION_CREDENTIALS");
    private static final Set<String> SWITCHES = Set.of("true", "false", "yes", "no", "on", "off", "none", "0", "1");
    private static final Pattern TOKEN_SHAPE = Pattern.compile(
            "(gh[pousr]_|github_pat_|glpat-|xox[abprs]-|sk-|sk_live_|hf_|npm_)[\\w-]{16,}+|(AKIA|ASIA)[A-Z0-9]{16}"
                    + "|eyJ[\\w-]{8,}+\\.[\\w-]{8,}+\\.[\\w-]*+");
    private static final Pattern SECRET_PARAMETER = Pattern.compile(
            "(?i)(?:password|passwd|pwd|token|secret|api_?key|access_?key|accountkey|[?&]sig|[?&]key)=([^&;\\s\"']++)");
    private static final Set<String> PROXIES =
            Set.of("HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "FTP_PROXY", "SOCKS_PROXY", "GRPC_PROXY");
    private static final Set<String> RUNTIME_ENDPOINTS = Set.of(
            "DOCKER_HOST", "CONTAINER_HOST", "BUILDKIT_HOST", "CONTAINERD_ADDRESS", "CONTAINER_RUNTIME_ENDPOINT");

    private Variables() {}

    /** @param value null where the file passes the variable on without showing its value */
    public static boolean isSecret(String name, @Nullable String value) {
        if (value == null) {
            return namesSecret(name);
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
        if (namesSecret(name) || TOKEN_SHAPE.matcher(text).matches() || text.contains("PRIVATE KEY-----")) {
            secrets.add(text);
        }
        passwordIn(text, isProxy(name)).ifPresent(secrets::add);
        SECRET_PARAMETER.matcher(text).results().forEach(match -> secrets.add(match.group(1)));
        return secrets.stream().distinct().toList();
    }

    public static boolean namesSecret(String name) {
        String upper = name.replaceAll("(?<=[a-z])(?=[A-Z])", "_").toUpperCase(Locale.ROOT);
        List<String> words = Arrays.stream(upper.split("[^A-Z]+", -1))
                .filter(word -> !word.isEmpty())
                .toList();
        if (words.isEmpty()
                || NOT_SECRETS.contains(upper)
                || ABOUT_A_SECRET.contains(words.getLast())
                || upper.contains("PUBLIC_KEY")) {
            return false;
        }
        return words.stream()
                .anyMatch(word ->
                        SECRET_WORDS.contains(word) || SECRET_ENDINGS.stream().anyMatch(word::endsWith));
    }

    public static boolean isProxy(String name) {
        return PROXIES.contains(name.toUpperCase(Locale.ROOT));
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

    /** An address that is safe to show: no user, password, query or trailing slash. */
    public static String withoutCredentials(String address) {
        String text = address.strip();
        int start = text.contains("://") ? text.indexOf("://") + 3 : 0;
        String rest = text.substring(Math.max(start, text.lastIndexOf('@') + 1));
        rest = rest.contains("?") ? rest.substring(0, rest.indexOf('?')) : rest;
        return text.substring(0, start) + (rest.endsWith("/") ? rest.substring(0, rest.length() - 1) : rest);
    }

    private static Optional<String> passwordIn(String text, boolean schemeOptional) {
        int scheme = text.indexOf("://");
        int start = scheme < 0 ? 0 : scheme + 3;
        int at = text.lastIndexOf('@');
        if ((scheme < 0 && !schemeOptional) || at < start) {
            return Optional.empty();
        }
        String user = text.substring(start, at);
        int colon = user.indexOf(':');
        if (colon < 0) {
            return Optional.of(user).filter(token -> token.length() >= 16 && !token.contains("/"));
        }
        boolean portThenPath =
                user.substring(0, colon).contains("/") || user.substring(colon).matches(":\\d+/.*");
        return Optional.of(user.substring(colon + 1)).filter(password -> !password.isEmpty() && !portThenPath);
    }
}
