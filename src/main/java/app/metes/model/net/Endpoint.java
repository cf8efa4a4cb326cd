package app.metes.model.net;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Comparator;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A host name or address in one spelling, with its port where known. Nothing here looks a name up. */
public record Endpoint(String host, @Nullable String port) {
    private static final Map<String, String> SCHEME_PORTS =
            Map.of("http", "80", "https", "443", "ws", "80", "wss", "443", "ssh", "22");
    private static final Pattern NAME = Pattern.compile("[a-z0-9][a-z0-9._-]*+");
    private static final Pattern ZEROS = Pattern.compile("(?:^|:)0(?::0)++(?::|$)");

    /** Reads {@code host}, {@code host:port}, {@code [v6]:port} or a URL, whose scheme gives the port that it lacks. */
    public static Endpoint parse(String written) {
        String text = written.strip();
        String port = null;
        int scheme = text.indexOf("://");
        if (scheme >= 0) {
            port = SCHEME_PORTS.get(text.substring(0, scheme).toLowerCase(Locale.ROOT));
            int end = authorityEnd(text, scheme + 3);
            text = text.substring(Math.max(scheme + 3, text.lastIndexOf('@', end - 1) + 1), end);
        }
        int colon = text.lastIndexOf(':');
        if (colon > 0 && (text.indexOf(':') == colon || text.charAt(colon - 1) == ']')) {
            port = text.substring(colon + 1);
            text = text.substring(0, colon);
        }
        return of(text, port);
    }

    public static Endpoint of(String host, @Nullable String port) {
        return new Endpoint(canonical(host.toLowerCase(Locale.ROOT)), port);
    }

    /** From the four or sixteen bytes of an address. */
    public static Endpoint of(byte[] address, @Nullable String port) {
        try {
            return new Endpoint(InetAddress.getByAddress(address).getHostAddress(), port);
        } catch (UnknownHostException e) {
            throw new IllegalArgumentException("An address has 4 or 16 bytes", e);
        }
    }

    /** What stands between a URL's scheme and its last {@code @}. A careless password may hold a slash. */
    public static Optional<String> credentialsIn(String address) {
        int start = address.contains("://") ? address.indexOf("://") + 3 : 0;
        int at = address.lastIndexOf('@');
        return at < start ? Optional.empty() : Optional.of(address.substring(start, at));
    }

    /** An address that is safe to show: no user, password, query or trailing slash. */
    public static String withoutCredentials(String address) {
        String text = address.strip();
        int start = text.contains("://") ? text.indexOf("://") + 3 : 0;
        String rest = text.substring(Math.max(start, text.lastIndexOf('@') + 1)).split("\\?", 2)[0];
        return text.substring(0, start) + (rest.endsWith("/") ? rest.substring(0, rest.length() - 1) : rest);
    }

    /** Whether the host is an address, and not a name. */
    public boolean isAddress() {
        int dots = 0;
        for (int i = 0; i < host.length(); i++) {
            char c = host.charAt(i);
            if (c != '.' && (c < '0' || c > '9')) {
                return host.indexOf(':') >= 0;
            }
            dots += c == '.' ? 1 : 0;
        }
        return dots == 3;
    }

    /** Whether it is one plain host with a port from 1 to 65535: no pattern, no range, and nothing that a shell would read. */
    public boolean isService() {
        boolean plainHost = host.indexOf(':') >= 0
                ? literal(host).isPresent()
                : NAME.matcher(host).matches();
        return plainHost && port != null && port.matches("[1-9]\\d{0,4}") && Integer.parseInt(port) <= 65_535;
    }

    /** As people and tools write it, with an IPv6 address in its shortest form. */
    public String brief() {
        if (host.indexOf(':') < 0) {
            return toString();
        }
        String shortest = ZEROS.matcher(host)
                .results()
                .max(Comparator.comparingInt(run -> run.group().replace(":", "").length()))
                .map(run -> host.substring(0, run.start()) + "::" + host.substring(run.end()))
                .orElse(host);
        return new Endpoint(shortest, port).toString();
    }

    public boolean isLoopback() {
        return host.equals("localhost")
                || address().filter(InetAddress::isLoopbackAddress).isPresent();
    }

    Optional<InetAddress> address() {
        return literal(host);
    }

    @Override
    public String toString() {
        if (port == null) {
            return host;
        }
        return (host.contains(":") ? "[" + host + "]" : host) + ":" + port;
    }

    private static int authorityEnd(String url, int start) {
        int end = start;
        while (end < url.length() && "/?#".indexOf(url.charAt(end)) < 0) {
            end++;
        }
        return end;
    }

    private static String canonical(String host) {
        String bare = host.startsWith("[") && host.endsWith("]") ? host.substring(1, host.length() - 1) : host;
        if (bare.contains(":")) {
            return literal(bare.split("%", 2)[0])
                    .map(InetAddress::getHostAddress)
                    .orElse(bare);
        }
        return bare.endsWith(".") ? bare.substring(0, bare.length() - 1) : bare;
    }

    private static Optional<InetAddress> literal(String host) {
        if (host.isEmpty() || !(host.contains(":") || Character.isDigit(host.charAt(host.length() - 1)))) {
            return Optional.empty();
        }
        try {
            return Optional.of(InetAddress.ofLiteral(host));
        } catch (IllegalArgumentException notAnAddress) {
            return Optional.empty();
        }
    }
}
