package app.metes.formats.log;

import app.metes.model.PosixPaths;
import app.metes.model.fact.Resource;
import app.metes.model.net.Endpoint;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The one spelling of the paths, addresses and URLs that logs name. Nothing is ever looked up. */
public final class Resources {
    private static final Pattern URL = Pattern.compile("([A-Za-z][\\w+.-]*+)://(?:[^/@?#]*+@)?");
    private static final Pattern OWN_ROOT = Pattern.compile("^(?:/proc/(?:thread-)?self/root(?=/))++");

    private Resources() {}

    /** @param directory against which a relative name is resolved, where known */
    public static @Nullable Resource path(@Nullable String name, @Nullable String directory) {
        if (name == null || name.isEmpty()) {
            return null;
        }
        if (name.charAt(0) == '/') {
            return new Resource(Resource.Type.PATH, plain(name));
        }
        if (directory != null && directory.startsWith("/")) {
            return new Resource(Resource.Type.PATH, plain(directory + "/" + name));
        }
        return new Resource(
                Resource.Type.BASE_NAME, PosixPaths.normalise(name.startsWith("./") ? name.substring(2) : name));
    }

    /** A process's link to its own root leads to the same file as the path after it. */
    private static String plain(String path) {
        String plain = PosixPaths.normalise(path);
        return plain.startsWith("/proc/") ? OWN_ROOT.matcher(plain).replaceFirst("") : plain;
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
        return named(Endpoint.of(host, null), port);
    }

    /** {@code host}, {@code host:port} or {@code [address]:port}. */
    public static @Nullable Resource endpointIn(String text, @Nullable String defaultPort) {
        Endpoint endpoint = Endpoint.parse(text);
        return named(endpoint, endpoint.port() == null ? defaultPort : endpoint.port());
    }

    /** The URL without any credentials in its authority, and its endpoint. Empty for anything else. */
    public static List<Resource> url(String text) {
        Matcher url = URL.matcher(text);
        if (!url.lookingAt()) {
            return List.of();
        }
        Resource whole = new Resource(Resource.Type.URL, url.group(1) + "://" + text.substring(url.end()));
        Resource endpoint = endpointIn(text, null);
        return endpoint == null ? List.of(whole) : List.of(endpoint, whole);
    }

    public static String withoutPort(String address) {
        return new Endpoint(Endpoint.parse(address).host(), null).brief();
    }

    /** A port, id or status without the ".0" that a spreadsheet or a data frame gives it. */
    public static String wholeNumber(String written) {
        return written.endsWith(".0") ? written.substring(0, written.length() - 2) : written;
    }

    private static @Nullable Resource named(Endpoint endpoint, @Nullable String port) {
        if (endpoint.host().isEmpty() || endpoint.host().equals("-")) {
            return null;
        }
        String number = port == null ? "" : wholeNumber(port);
        boolean none = number.isEmpty() || number.equals("0") || number.equals("-");
        return new Resource(
                endpoint.isAddress() ? Resource.Type.ADDRESS : Resource.Type.HOST,
                new Endpoint(endpoint.host(), none ? null : number).brief());
    }
}
