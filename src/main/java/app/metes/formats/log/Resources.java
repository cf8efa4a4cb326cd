package app.metes.formats.log;

import app.metes.model.PosixPaths;
import app.metes.model.fact.Resource;
import java.net.InetAddress;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The one spelling of the paths, addresses and URLs that logs name. Nothing is ever looked up. */
public final class Resources {
    private static final Pattern IPV4 = Pattern.compile("\\d{1,3}+(?:\\.\\d{1,3}+){3}");
    private static final Pattern URL = Pattern.compile("([A-Za-z][\\w+.-]*+)://(?:[^/@?#]*+@)?([^/?#]*+)");

    private Resources() {}

    /** @param directory against which a relative name is resolved, where known */
    public static @Nullable Resource path(@Nullable String name, @Nullable String directory) {
        if (name == null || name.isEmpty()) {
            return null;
        }
        if (name.charAt(0) == '/') {
            return new Resource(Resource.Type.PATH, PosixPaths.normalise(name));
        }
        if (directory != null && directory.startsWith("/")) {
            return new Resource(Resource.Type.PATH, PosixPaths.normalise(directory + "/" + name));
        }
        return new Resource(
                Resource.Type.BASE_NAME, PosixPaths.normalise(name.startsWith("./") ? name.substring(2) : name));
    }

    /** A Unix socket's path, or its abstract name after {@code @}. */
    public static @Nullable Resource socket(@Nullable String name, @Nullable String directory) {
        return name != null && name.startsWith("@") ? new Resource(Resource.Type.PATH, name) : path(name, directory);
    }

    /** An address or a host name. */
    public static @Nullable Resource endpoint(@Nullable String host, @Nullable String port) {
        if (host == null || host.isEmpty() || host.equals("-")) {
            return null;
        }
        String number = port == null ? "" : wholeNumber(port);
        String suffix = number.isEmpty() || number.equals("0") || number.equals("-") ? "" : ":" + number;
        if (host.indexOf(':') >= 0) {
            String address = ipv6(host);
            boolean bracketed = !suffix.isEmpty() && address.indexOf(':') >= 0;
            return new Resource(Resource.Type.ADDRESS, (bracketed ? "[" + address + "]" : address) + suffix);
        }
        if (IPV4.matcher(host).matches()) {
            return new Resource(Resource.Type.ADDRESS, host + suffix);
        }
        String name = host.endsWith(".") ? host.substring(0, host.length() - 1) : host;
        return new Resource(Resource.Type.HOST, name.toLowerCase(Locale.ROOT) + suffix);
    }

    /** {@code host}, {@code host:port} or {@code [address]:port}. */
    public static @Nullable Resource endpointIn(String text, @Nullable String defaultPort) {
        int colon = portColon(text);
        return colon < 0 ? endpoint(text, defaultPort) : endpoint(text.substring(0, colon), text.substring(colon + 1));
    }

    /** The URL without any credentials in its authority, and its endpoint. Empty for anything else. */
    public static List<Resource> url(String text) {
        Matcher url = URL.matcher(text);
        if (!url.lookingAt()) {
            return List.of();
        }
        String port = switch (url.group(1).toLowerCase(Locale.ROOT)) {
            case "http", "ws" -> "80";
            case "https", "wss" -> "443";
            default -> null;
        };
        Resource whole = new Resource(Resource.Type.URL, url.group(1) + "://" + text.substring(url.start(2)));
        Resource endpoint = endpointIn(url.group(2), port);
        return endpoint == null ? List.of(whole) : List.of(endpoint, whole);
    }

    public static String withoutPort(String address) {
        int colon = portColon(address);
        String host = colon < 0 ? address : address.substring(0, colon);
        return host.indexOf(':') < 0 ? host : ipv6(host);
    }

    /** A port, id or status without the ".0" that a spreadsheet or a data frame gives it. */
    public static String wholeNumber(String written) {
        return written.endsWith(".0") ? written.substring(0, written.length() - 2) : written;
    }

    /** Four bytes or sixteen. */
    public static String address(byte[] bytes) {
        if (bytes.length == 4) {
            return (bytes[0] & 0xFF) + "." + (bytes[1] & 0xFF) + "." + (bytes[2] & 0xFF) + "." + (bytes[3] & 0xFF);
        }
        StringJoiner groups = new StringJoiner(":", ":", ":");
        for (int i = 0; i < bytes.length; i += 2) {
            groups.add(Integer.toHexString((bytes[i] & 0xFF) << 8 | (bytes[i + 1] & 0xFF)));
        }
        String text = groups.toString();
        for (int zeros = 8; zeros >= 2; zeros--) {
            String run = ":0".repeat(zeros) + ":";
            int at = text.indexOf(run);
            if (at >= 0) {
                int end = at + run.length();
                return text.substring(Math.min(1, at), at) + "::"
                        + text.substring(end, Math.max(end, text.length() - 1));
            }
        }
        return text.substring(1, text.length() - 1);
    }

    private static int portColon(String text) {
        int colon = text.lastIndexOf(':');
        return colon > 0 && (text.indexOf(':') == colon || text.charAt(colon - 1) == ']') ? colon : -1;
    }

    /** In its shortest form; a mapped IPv4 address becomes that address. */
    private static String ipv6(String written) {
        String bare = written.replace("[", "").replace("]", "");
        int scope = bare.indexOf('%');
        try {
            return address(InetAddress.ofLiteral(scope < 0 ? bare : bare.substring(0, scope))
                    .getAddress());
        } catch (IllegalArgumentException _) {
            return bare;
        }
    }
}
