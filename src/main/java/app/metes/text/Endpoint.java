package app.metes.text;

import java.math.BigInteger;
import java.net.InetAddress;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A host name or address in one spelling, with its port where known. Nothing here looks a name up. */
public record Endpoint(String host, @Nullable String port) {
    private static final Map<String, String> SCHEME_PORTS =
            Map.of("http", "80", "https", "443", "ws", "80", "wss", "443", "ssh", "22");

    /** Reads {@code host}, {@code host:port}, {@code [v6]:port} or a URL. */
    public static Endpoint parse(String written) {
        String text = written.strip().toLowerCase(Locale.ROOT);
        String port = null;
        int scheme = text.indexOf("://");
        if (scheme >= 0) {
            port = SCHEME_PORTS.get(text.substring(0, scheme));
            text = text.substring(scheme + 3).split("[/?#]", 2)[0];
            text = text.substring(text.lastIndexOf('@') + 1);
        }
        int colon = text.lastIndexOf(':');
        if (colon > 0 && (text.indexOf(':') == colon || text.charAt(colon - 1) == ']')) {
            port = text.substring(colon + 1);
            text = text.substring(0, colon);
        }
        return new Endpoint(canonical(text), port);
    }

    public boolean isLoopback() {
        return host.equals("localhost")
                || literal(host).filter(InetAddress::isLoopbackAddress).isPresent();
    }

    /** Whether a policy's destination takes this in. A lookup has no port, so any port of the host allows it. */
    public boolean isAllowedBy(Endpoint rule) {
        if (rule.port != null && port != null && !rule.port.equals("*") && !rule.port.equals(port)) {
            return false;
        }
        if (rule.host.startsWith("*")) {
            return host.endsWith(rule.host.substring(1));
        }
        return rule.host.contains("/") ? isInRange(rule.host) : rule.host.equals(host);
    }

    @Override
    public String toString() {
        if (port == null) {
            return host;
        }
        return (host.contains(":") ? "[" + host + "]" : host) + ":" + port;
    }

    private boolean isInRange(String cidr) {
        String[] parts = cidr.split("/", 2);
        byte[] range = literal(parts[0]).map(InetAddress::getAddress).orElse(null);
        byte[] address = literal(host).map(InetAddress::getAddress).orElse(null);
        if (range == null || address == null || range.length != address.length || !parts[1].matches("\\d{1,3}")) {
            return false;
        }
        int free = Math.max(0, range.length * 8 - Integer.parseInt(parts[1]));
        return new BigInteger(1, range).shiftRight(free).equals(new BigInteger(1, address).shiftRight(free));
    }

    private static String canonical(String host) {
        String bare = host.startsWith("[") && host.endsWith("]") ? host.substring(1, host.length() - 1) : host;
        if (bare.contains(":")) {
            return literal(bare).map(InetAddress::getHostAddress).orElse(bare);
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
