package app.metes.model.fact;

import app.metes.model.Term;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The transport that a log record names. */
public enum Protocol implements Term {
    TCP,
    UDP,
    ICMP,
    OTHER;

    /** From a name or an IP protocol number; null where the record gives neither. */
    public static @Nullable Protocol of(@Nullable String written) {
        return switch (written == null ? "" : written.toLowerCase(Locale.ROOT)) {
            case "", "-", "<na>", "unknown" -> null;
            case "tcp", "tcp6", "6" -> TCP;
            case "udp", "udp6", "17" -> UDP;
            case "icmp", "icmpv4", "icmpv6", "icmp6", "ipv6-icmp", "1", "58" -> ICMP;
            default -> OTHER;
        };
    }
}
