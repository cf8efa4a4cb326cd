package app.metes.formats.log.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.formats.log.Resources;
import app.metes.model.fact.Resource;
import app.metes.model.net.Endpoint;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The {@code struct sockaddr} of a SOCKADDR record, in hex or as {@code ausearch -i} spells it. */
final class SocketAddresses {
    private static final int UNIX = 1;
    private static final int INET = 2;
    private static final int INET6 = 10;
    private static final Pattern SPELLED = Pattern.compile("(?:laddr=|host:)(\\S++) (?:lport=|serv:)(\\d++)");
    private static final Pattern SPELLED_PATH = Pattern.compile("(?: path=|saddr=local )(\\S++)");

    private SocketAddresses() {}

    static @Nullable Resource read(AuditRecord record, @Nullable String directory) {
        String hex = record.field(" saddr=");
        if (hex != null && hex.length() >= 8 && AuditRecord.isHex(hex)) {
            return decode(HexFormat.of().parseHex(hex), directory);
        }
        Matcher address = SPELLED.matcher(record.line());
        if (address.find()) {
            return Resources.endpoint(address.group(1), address.group(2));
        }
        Matcher path = SPELLED_PATH.matcher(record.line());
        return path.find() ? Resources.socket(path.group(1), directory) : null;
    }

    private static @Nullable Resource decode(byte[] bytes, @Nullable String directory) {
        // The family is in the host's byte order, and always fits one byte.
        int family = bytes[0] | bytes[1];
        String port = Integer.toString((bytes[2] & 0xFF) << 8 | (bytes[3] & 0xFF));
        if (family == INET && bytes.length >= 8) {
            return Resources.endpoint(
                    Endpoint.of(Arrays.copyOfRange(bytes, 4, 8), null).host(), port);
        }
        if (family == INET6 && bytes.length >= 24) {
            return Resources.endpoint(
                    Endpoint.of(Arrays.copyOfRange(bytes, 8, 24), null).host(), port);
        }
        if (family != UNIX) {
            return null;
        }
        int start = bytes[2] == 0 ? 3 : 2;
        int end = start;
        while (end < bytes.length && bytes[end] != 0) {
            end++;
        }
        String name = new String(bytes, start, end - start, UTF_8);
        return name.isEmpty() ? null : Resources.socket(start == 3 ? "@" + name : name, directory);
    }
}
