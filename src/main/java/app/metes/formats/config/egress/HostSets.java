package app.metes.formats.config.egress;

import app.metes.text.Endpoint;
import java.math.BigInteger;
import java.net.InetAddress;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * Addresses, names and peers in a cluster, laid end to end on one line. An address is its family and its number. A name
 * has its labels reversed, so that all the names under a domain are one range.
 */
public final class HostSets {
    private static final Pattern ADDRESS = Pattern.compile("\\d{1,3}(?:\\.\\d{1,3}){3}|[\\da-fA-F]*:[\\da-fA-F:.]+");
    /** More public addresses than an IPv4 /8, or an IPv6 /16, are no list of destinations. */
    private static final BigInteger MANY_V4 = BigInteger.ONE.shiftLeft(24);

    private static final BigInteger MANY_V6 = BigInteger.ONE.shiftLeft(112);
    private static final int MOST_BLOCKS = 4;

    public static final Ranges V4 = blocks("0.0.0.0/0").minus(blocks("127.0.0.0/8"));
    public static final Ranges V6 = blocks("::/0").minus(blocks("::1"));
    static final Ranges NAMES = Ranges.of("n", "o");
    public static final Ranges PEERS = Ranges.of("p", "q");
    public static final Ranges OUTSIDE = V4.or(V6).or(NAMES);
    public static final Ranges ALL = OUTSIDE.or(PEERS);

    /** The clouds' metadata and credential services. Some clusters serve theirs from the node. */
    static final Ranges METADATA = blocks(
                    "169.254.169.0/24 169.254.170.0/24 fd00:ec2::/64 100.100.100.200 168.63.129.16")
            .or(name("metadata.google.internal"))
            .or(peer("host"));

    private static final Ranges PUBLIC = V4.or(blocks("2000::/3"))
            .minus(blocks(
                    "0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 169.254.0.0/16 172.16.0.0/12 192.168.0.0/16 224.0.0.0/3"));

    private record Address(int bits, BigInteger number) {
        static Optional<Address> parse(String text) {
            try {
                byte[] bytes = ADDRESS.matcher(text).matches()
                        ? InetAddress.ofLiteral(text).getAddress()
                        : new byte[0];
                // Java reads an IPv4 address that is mapped into IPv6 as IPv4, which would make its prefix wrong.
                return bytes.length == (text.contains(":") ? 16 : 4)
                        ? Optional.of(new Address(bytes.length * 8, new BigInteger(1, bytes)))
                        : Optional.empty();
            } catch (IllegalArgumentException _) {
                return Optional.empty();
            }
        }

        static Address at(String key) {
            return new Address(key.charAt(0) == '4' ? 32 : 128, new BigInteger(key.substring(1), 16));
        }

        Address plus(BigInteger count) {
            return new Address(bits, number.add(count));
        }

        String key() {
            return (bits == 32 ? "4" : "6")
                    + number.setBit(bits + 4).toString(16).substring(1);
        }

        String text() {
            byte[] padded = number.setBit(bits).toByteArray();
            return Endpoint.of(Arrays.copyOfRange(padded, 1, padded.length), null)
                    .brief();
        }
    }

    private HostSets() {}

    /** An address, a block such as {@code 192.0.2.0/24}, or two addresses with a hyphen between. Empty if it is none. */
    public static Optional<Ranges> addresses(String written) {
        String[] parts = written.strip().split("[-/]", 2);
        Address first = Address.parse(parts[0]).orElse(null);
        if (first == null) {
            return Optional.empty();
        }
        if (written.contains("-")) {
            return Address.parse(parts[1])
                    .filter(last -> last.bits() == first.bits())
                    .map(last ->
                            Ranges.of(first.key(), last.plus(BigInteger.ONE).key()));
        }
        int free =
                parts.length == 1 ? 0 : parts[1].matches("\\d{1,3}") ? first.bits() - Integer.parseInt(parts[1]) : -1;
        if (free < 0) {
            return Optional.empty();
        }
        Address start =
                new Address(first.bits(), first.number().shiftRight(free).shiftLeft(free));
        return Optional.of(Ranges.of(
                start.key(), start.plus(BigInteger.ONE.shiftLeft(free)).key()));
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
        String key = "n"
                + String.join(
                        ".", labels.subList(star < 0 ? 0 : 1, labels.size()).reversed());
        return star < 0 ? Ranges.of(key + ".", key + ".!") : Ranges.of(key + ".!", key + "/");
    }

    /** Something in a cluster, such as "pods app=db". Two descriptions that differ never overlap. */
    public static Ranges peer(String description) {
        return Ranges.of("p" + description, "p" + description + "\t");
    }

    /** Whether these are too many to count as a list of destinations. */
    public static boolean isAnywhere(Ranges hosts) {
        Ranges outside = hosts.and(PUBLIC);
        return count(outside.and(V4)).compareTo(MANY_V4) > 0
                || count(outside.and(V6)).compareTo(MANY_V6) > 0
                || hosts.and(NAMES).members().anyMatch(HostSets::spansDomains);
    }

    /** The mark of the rule that opens the most. */
    static int chiefMark(Ranges hosts) {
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

    static List<String> describe(StepMap.Step<Integer> range) {
        String start = range.start().substring(1);
        if (range.start().startsWith("p")) {
            return start.endsWith("\t") ? List.of() : List.of(start.isEmpty() ? "pods *" : start);
        }
        if (!range.start().startsWith("n")) {
            return describe(Address.at(range.start()), Address.at(range.end()).number());
        }
        String name =
                String.join(".", List.of(start.replace("!", "").split("\\.")).reversed());
        if (start.endsWith(".")) {
            return range.end().equals(range.start() + "!") ? List.of(name) : List.of(name, "*." + name);
        }
        // A range that starts after a denied name belongs to a pattern that has been described already.
        return start.endsWith("!") ? List.of("*." + name) : List.of();
    }

    private static List<String> describe(Address first, BigInteger end) {
        List<String> blocks = new ArrayList<>();
        for (Address at = first; at.number().compareTo(end) < 0; ) {
            int free = Math.min(
                    at.number().setBit(at.bits()).getLowestSetBit(),
                    end.subtract(at.number()).bitLength() - 1);
            blocks.add(at.text() + (free == 0 ? "" : "/" + (at.bits() - free)));
            at = at.plus(BigInteger.ONE.shiftLeft(free));
        }
        return blocks.size() <= MOST_BLOCKS
                ? blocks
                : List.of(first.text() + "-" + new Address(first.bits(), end.subtract(BigInteger.ONE)).text());
    }

    private static boolean spansDomains(StepMap.Step<Integer> names) {
        int second = names.start().indexOf('.', names.start().indexOf('.') + 1);
        return !names.end().equals(names.start() + "!")
                && (second < 0 || !names.end().startsWith(names.start().substring(0, second)));
    }

    private static BigInteger count(Ranges addresses) {
        return addresses.members().map(HostSets::count).reduce(BigInteger.ZERO, BigInteger::add);
    }

    private static BigInteger count(StepMap.Step<Integer> range) {
        return Address.at(range.end())
                .number()
                .subtract(Address.at(range.start()).number());
    }

    private static Ranges blocks(String written) {
        return each(List.of(written.split(" ")), HostSets::addresses).orElseThrow();
    }
}
