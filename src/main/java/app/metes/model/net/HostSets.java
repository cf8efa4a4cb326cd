package app.metes.model.net;

import inet.ipaddr.IPAddress;
import inet.ipaddr.IPAddressString;
import inet.ipaddr.ipv4.IPv4Address;
import inet.ipaddr.ipv6.IPv6Address;
import java.math.BigInteger;
import java.net.Inet4Address;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Addresses, names and peers in a cluster, laid end to end on one line. An address is its family and its number. A name
 * has its labels reversed, so that all the names under a domain are one range.
 */
public final class HostSets {
    /** Plain addresses and blocks only: no octal, wildcard, mask or zone. */
    private static final Pattern BLOCK =
            Pattern.compile("(?:\\d{1,3}(?:\\.\\d{1,3}){3}|[\\da-fA-F]*:[\\da-fA-F:.]+)(?:/\\d{1,3})?");
    /** More public addresses than an IPv4 /8, or an IPv6 /16, are no list of destinations. */
    private static final BigInteger MANY_V4 = BigInteger.ONE.shiftLeft(24);

    private static final BigInteger MANY_V6 = BigInteger.ONE.shiftLeft(112);
    private static final int MOST_BLOCKS = 4;

    public static final Ranges V4 = blocks("0.0.0.0/0").minus(blocks("127.0.0.0/8"));
    public static final Ranges V6 = blocks("::/0").minus(blocks("::1"));
    public static final Ranges NAMES = Ranges.of("n", "o");
    public static final Ranges PEERS = Ranges.of("p", "q");
    public static final Ranges OUTSIDE = V4.or(V6).or(NAMES);
    public static final Ranges ALL = OUTSIDE.or(PEERS);

    private static final Ranges PUBLIC = V4.or(blocks("2000::/3"))
            .minus(blocks(
                    "0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 169.254.0.0/16 172.16.0.0/12 192.168.0.0/16 224.0.0.0/3"));

    private HostSets() {}

    /** An address, a block such as {@code 192.0.2.0/24}, or two addresses with a hyphen between. Empty if it is none. */
    public static Optional<Ranges> addresses(String written) {
        String[] ends = written.strip().split("-", 2);
        IPAddress first = block(ends[0]);
        IPAddress last = ends.length == 1 ? first : block(ends[1]);
        if (first == null || last == null || first.isIPv4() != last.isIPv4()) {
            return Optional.empty();
        }
        return Optional.of(Ranges.of(
                key(first.isIPv4(), first.getValue()),
                key(last.isIPv4(), last.getUpperValue().add(BigInteger.ONE))));
    }

    /** Quick enough to ask of every line of a log. */
    public static boolean contains(Ranges hosts, Endpoint endpoint) {
        String key = endpoint.address()
                .map(address -> key(address instanceof Inet4Address, new BigInteger(1, address.getAddress())))
                .orElseGet(() -> key(List.of(endpoint.host().split("\\."))) + ".");
        return hosts.steps().at(key) != 0;
    }

    /** Empty unless every one of them is understood. */
    public static Optional<Ranges> each(List<String> written, Function<String, Optional<Ranges>> reader) {
        List<Ranges> read =
                written.stream().map(reader).flatMap(Optional::stream).toList();
        return read.size() == written.size() ? Optional.of(Ranges.union(read)) : Optional.empty();
    }

    /** A name, or a pattern. A star stands for every name under the labels that follow it. */
    public static Ranges name(String pattern) {
        String text = pattern.strip().toLowerCase(Locale.ROOT);
        int star = text.lastIndexOf('*');
        List<String> labels = List.of(text.substring(star + 1).split("\\."));
        if (star >= 0 && labels.size() < 2) {
            return NAMES;
        }
        String key = key(labels.subList(star < 0 ? 0 : 1, labels.size()));
        return star < 0 ? Ranges.of(key + ".", key + ".!") : Ranges.of(key + ".!", key + "/");
    }

    /** Something in a cluster, such as "pods app=db". Two descriptions that differ never overlap. */
    public static Ranges peer(String description) {
        return Ranges.of("p" + description, "p" + description + "\t");
    }

    public static boolean isPrivate(Endpoint endpoint) {
        return endpoint.isAddress() && !contains(PUBLIC, endpoint);
    }

    /** Whether these are too many to count as a list of destinations. */
    public static boolean isAnywhere(Ranges hosts) {
        Ranges outside = hosts.and(PUBLIC);
        return count(outside.and(V4)).compareTo(MANY_V4) > 0
                || count(outside.and(V6)).compareTo(MANY_V6) > 0
                || hosts.and(NAMES).members().anyMatch(HostSets::spansDomains);
    }

    /** The mark of the rule that opens the most. */
    public static int chiefMark(Ranges hosts) {
        Ranges outside = hosts.and(PUBLIC);
        Ranges family = isAnywhere(outside.and(V4)) ? V4 : V6;
        return outside.and(family)
                .members()
                .max(Comparator.comparing(HostSets::count))
                .filter(_ -> isAnywhere(outside))
                .or(() -> hosts.and(NAMES)
                        .members()
                        .filter(HostSets::spansDomains)
                        .findFirst())
                .or(() -> hosts.members().findFirst())
                .orElseThrow()
                .value();
    }

    public static List<String> describe(StepMap.Step<Integer> range) {
        String start = range.start().substring(1);
        if (range.start().startsWith("p")) {
            return start.endsWith("\t") ? List.of() : List.of(start.isEmpty() ? "pods *" : start);
        }
        if (!range.start().startsWith("n")) {
            return describe(
                    range.start().startsWith("4"),
                    number(range.start()),
                    number(range.end()).subtract(BigInteger.ONE));
        }
        String name =
                String.join(".", List.of(start.replace("!", "").split("\\.")).reversed());
        if (start.endsWith(".")) {
            return range.end().equals(range.start() + "!") ? List.of(name) : List.of(name, "*." + name);
        }
        // A range that starts after a denied name belongs to a pattern that has been described already.
        return start.endsWith("!") ? List.of("*." + name) : List.of();
    }

    private static List<String> describe(boolean v4, BigInteger from, BigInteger until) {
        IPAddress first = v4 ? new IPv4Address(from.intValue()) : new IPv6Address(from);
        IPAddress last = v4 ? new IPv4Address(until.intValue()) : new IPv6Address(until);
        IPAddress[] blocks = first.spanWithPrefixBlocks(last);
        return blocks.length > MOST_BLOCKS
                ? List.of(first.toCanonicalString() + "-" + last.toCanonicalString())
                : Stream.of(blocks)
                        .map(block -> (block.isMultiple() ? block : block.withoutPrefixLength()).toCanonicalString())
                        .toList();
    }

    private static @Nullable IPAddress block(String text) {
        IPAddress parsed = BLOCK.matcher(text).matches() ? new IPAddressString(text).getAddress() : null;
        // An IPv4 address that is mapped into IPv6 would lie on the wrong family's line.
        return parsed == null || (parsed.isIPv6() && parsed.toIPv6().isIPv4Mapped())
                ? null
                : parsed.isPrefixed() ? parsed.toPrefixBlock() : parsed;
    }

    /** It has one digit to spare, for the end that follows the last address. */
    private static String key(boolean v4, BigInteger number) {
        return (v4 ? "4" : "6") + number.setBit(v4 ? 36 : 132).toString(16).substring(1);
    }

    private static String key(List<String> labels) {
        return "n" + String.join(".", labels.reversed());
    }

    private static BigInteger number(String key) {
        return new BigInteger(key.substring(1), 16);
    }

    /** As {@code *.com} and {@code *.workers.dev} do. */
    private static boolean spansDomains(StepMap.Step<Integer> names) {
        int second = names.start().indexOf('.', names.start().indexOf('.') + 1);
        return !names.end().equals(names.start() + "!")
                && (second < 0
                        || !names.end().startsWith(names.start().substring(0, second))
                        || holdsSharedDomain(names));
    }

    /** A range that denied names have cut short still counts, since the rest of the domain is open. */
    private static boolean holdsSharedDomain(StepMap.Step<Integer> names) {
        return SharedDomains.anyUnder(
                List.of(names.start().substring(1).replace("!", "").split("\\.")));
    }

    private static BigInteger count(Ranges addresses) {
        return addresses.members().map(HostSets::count).reduce(BigInteger.ZERO, BigInteger::add);
    }

    private static BigInteger count(StepMap.Step<Integer> range) {
        return number(range.end()).subtract(number(range.start()));
    }

    private static Ranges blocks(String written) {
        return each(List.of(written.split(" ")), HostSets::addresses).orElseThrow();
    }
}
