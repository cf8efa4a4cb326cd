package app.metes.model.net;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Protocols and their ports, laid end to end on one line. */
public final class PortSets {
    private static final int LAST = 65_535;
    /** The last stands for every protocol that is not named before it. */
    private static final List<String> PROTOCOLS = List.of("tcp", "udp", "sctp", "icmp", "other");

    private static final Map<String, String> ALIASES = Map.of(
            "6",
            "tcp",
            "17",
            "udp",
            "132",
            "sctp",
            "1",
            "icmp",
            "58",
            "icmp",
            "icmpv6",
            "icmp",
            "ipv6-icmp",
            "icmp",
            "icmp6",
            "icmp");
    private static final Map<String, String> SERVICES =
            Map.of("ssh", "22", "smtp", "25", "domain", "53", "http", "80", "ntp", "123", "bgp", "179", "https", "443");
    private static final Pattern RANGE = Pattern.compile("(\\d{0,5})(?:([-:])(\\d{0,5}))?");

    public static final Ranges ALL = Ranges.of(key(0), key(PROTOCOLS.size() * (LAST + 1)));
    public static final Ranges TCP = protocol("tcp");
    public static final Ranges ICMP = protocol("icmp");
    public static final Ranges OTHER = protocol("other");

    private PortSets() {}

    public static Ranges protocol(String written) {
        String name = written.toLowerCase(Locale.ROOT);
        if (Set.of("", "all", "any", "0").contains(name)) {
            return ALL;
        }
        int index = PROTOCOLS.indexOf(ALIASES.getOrDefault(name, name));
        return within(index < 0 ? PROTOCOLS.size() - 1 : index, 0, LAST);
    }

    /** A port or range, such as {@code 443} or {@code 80-90}, in each protocol that has ports. Empty if it is neither. */
    public static Optional<Ranges> ports(String written) {
        Matcher range = RANGE.matcher(SERVICES.getOrDefault(written, written));
        if (written.isEmpty() || !range.matches()) {
            return Optional.empty();
        }
        int first = range.group(1).isEmpty() ? 0 : Integer.parseInt(range.group(1));
        int last = range.group(2) == null ? first : range.group(3).isEmpty() ? LAST : Integer.parseInt(range.group(3));
        return first > last || last > LAST
                ? Optional.empty()
                : Optional.of(Ranges.union(IntStream.range(0, PROTOCOLS.indexOf("icmp"))
                        .mapToObj(protocol -> within(protocol, first, last))
                        .toList()));
    }

    /** Whether this number is among them, in TCP or UDP. */
    public static boolean contains(Ranges ports, String number) {
        int port = number.length() <= 5 && !number.isEmpty() && number.chars().allMatch(Character::isDigit)
                ? Integer.parseInt(number)
                : LAST + 1;
        return port > LAST
                ? ALL.isWithin(ports)
                : ports.steps().at(key(port)) != 0 || ports.steps().at(key(LAST + 1 + port)) != 0;
    }

    /** The reverse of {@link #describe}, for one of its words. */
    public static Optional<Ranges> described(String word) {
        String[] parts = word.split("/", 2);
        if (parts.length == 1 && PROTOCOLS.contains(word)) {
            return Optional.of(protocol(word));
        }
        Ranges protocol = parts.length == 1 ? TCP : protocol(parts[1]);
        return parts[0].equals("*") ? Optional.of(protocol) : ports(parts[0]).map(protocol::and);
    }

    /** Such as {@code 443}, {@code 53/udp}, {@code 8000-9000} and {@code icmp}. TCP goes without saying. */
    public static List<String> describe(Ranges ports) {
        List<String> names = new ArrayList<>();
        for (String protocol : PROTOCOLS) {
            ports.marked(1).and(protocol(protocol)).members().forEach(range -> {
                int first = Integer.parseInt(range.start()) % (LAST + 1);
                int last = (Integer.parseInt(range.end()) - 1) % (LAST + 1);
                String numbers = first == last ? "" + first : first == 0 && last == LAST ? "*" : first + "-" + last;
                names.add(
                        switch (protocol) {
                            case "tcp" -> numbers;
                            case "udp", "sctp" -> numbers + "/" + protocol;
                            default -> protocol;
                        });
            });
        }
        return names;
    }

    private static Ranges within(int protocol, int first, int last) {
        return Ranges.of(key(protocol * (LAST + 1) + first), key(protocol * (LAST + 1) + last + 1));
    }

    private static String key(int position) {
        return Integer.toString(1_000_000 + position).substring(1);
    }
}
